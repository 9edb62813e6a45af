#pragma once

#include "editor/chart/timeline/timeline_view.h"

class QDropEvent;

namespace footwork {

/// The data of a drag that holds a name which the game already finds.
inline constexpr const char* backgroundNameType = "application/x-footwork-background";

/// Shows the names on a layer, the first from this row of the timeline and each next one a bar later, in one step.
void placeBackgrounds(ChartState& state, SegmentKind layer, Row row, const QStringList& names);

/// Likewise for files and folders, after offering to copy those that the game would not find.
void placeBackgroundFiles(ChartState& state, SegmentKind layer, Row row, const QStringList& paths, QWidget* parent);

/// Takes the pictures, movies and animations that are dropped on the timeline. Anything else goes on to the window.
class BackgroundDrops : public QObject {
public:
    BackgroundDrops(ChartState& state, TimelineView& timeline);

    /// Marks where a drop would land.
    void paint(QPainter& painter, const Scene& scene) const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Landing {
        SegmentKind layer;
        Row row;
    };

    Landing landingOf(const QDropEvent& event) const;
    void drop(const QDropEvent& event);

    ChartState& m_state;
    TimelineView& m_timeline;
    std::optional<Landing> m_landing;
};

} // namespace footwork
