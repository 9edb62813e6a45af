#pragma once

#include "editor/demo/search/route_search.h"
#include "editor/shell/editor.h"

class QComboBox;
class QLabel;
class QProgressBar;
class QSpinBox;

namespace footwork::demo {

class DemoEditor;
class LevelView;

/// Starts and stops searches, and shows their best path in the level.
class RoutePanel : public QWidget {
    Q_OBJECT

public:
    RoutePanel(DemoEditor& editor, LevelView& level);

    /// Adds the panel and its menu.
    void addTo(Chrome& chrome);

protected:
    /// Takes the click in the level that picks the spot.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void makeActions();
    void makeLayout();
    void follow();
    void paintInLevel(QPainter& painter) const;

    Goal goal() const;
    /// The last frame that a search from the playhead keeps.
    Frame lastKeptFrame() const;
    void findRoute(Frame first);
    void improve(Range<Frame> span);
    void begin(RouteSearch::Job job, Task task);
    void setPicking(bool isPicking);
    void pick(Vec spot);
    void use();

    DemoEditor& m_editor;
    DemoState& m_state;
    LevelView& m_level;
    RouteSearch m_search;
    std::optional<Vec> m_spot;
    bool m_isPicking = false;
    /// The first frame of a search that waits for its spot.
    std::optional<Frame> m_waiting;

    QComboBox* m_goal;
    QComboBox* m_aim;
    QSpinBox* m_seconds;
    QProgressBar* m_progress;
    QLabel* m_report;
    QAction* m_fromStart = nullptr;
    QAction* m_fromPlayhead = nullptr;
    QAction* m_pick = nullptr;
    QAction* m_improveRun = nullptr;
    QAction* m_improveSelection = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_use = nullptr;
};

} // namespace footwork::demo
