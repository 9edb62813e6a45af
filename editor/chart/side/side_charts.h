#pragma once

#include "editor/chart/timeline/note_painter.h"

#include <QWidget>

#include <set>

class QMenu;

namespace footwork {

class TimelineView;

/// Other charts of the song in strips beside the timeline, each note level with its moment in the music.
/// A click on one makes it the chart that is edited.
class SideCharts : public QWidget {
    Q_OBJECT

public:
    SideCharts(ChartState& state, TimelineView& timeline);

    /// In the song's order. Until the user chooses, those most like the edited one.
    const std::vector<std::size_t>& shown() const { return m_shown; }
    /// For drawing one of `shown`, in this widget's coordinates.
    Scene sceneOf(std::size_t chart);
    /// Lists the song's other charts, with a tick for each that is shown.
    void fillMenu(QMenu& menu);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void refresh();
    int columnWidth() const;
    QRect stripOf(std::size_t chart) const;
    const GameTiming& timingOf(std::size_t chart);
    void paintHeader(QPainter& painter, const Scene& scene, const Chart& chart) const;

    ChartState& m_state;
    TimelineView& m_timeline;
    NotePainter m_notePainter;
    std::vector<std::size_t> m_shown;
    /// Kept, since the layout may ask for a size between a change to the charts and `refresh`.
    int m_shownColumns = 0;
    /// May include the edited chart, which takes a strip once another is edited.
    std::optional<std::set<std::size_t>> m_chosen;
    std::size_t m_chartCount = 0;
    std::map<std::size_t, GameTiming> m_timings;
};

} // namespace footwork
