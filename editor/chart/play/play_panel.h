#pragma once

#include "editor/chart/play/play_session.h"

#include <QWidget>

class QLabel;
class QScrollArea;
class QTabWidget;

namespace footwork {

class ErrorPlot;

/// The last playtest's result, and the keys and pad buttons that step.
class PlayPanel : public QWidget {
    Q_OBJECT

public:
    /// `starters` get buttons.
    PlayPanel(ChartState& state, PlaySession& session, ControllerFeed& controllers, QList<QAction*> starters);

    void showResult();
    void showControls();

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// Waits until it is needed, since most songs are opened without it.
    void build();
    QWidget* makeResultPage();
    void makeControlsPage();

    ChartState& m_state;
    PlaySession& m_session;
    ControllerFeed& m_controllers;
    QList<QAction*> m_starters;
    QTabWidget* m_tabs = nullptr;
    QScrollArea* m_controls = nullptr;
    const StepsType* m_controlsType = nullptr;
    QLabel* m_hint = nullptr;
    QWidget* m_result = nullptr;
    QLabel* m_percent = nullptr;
    QLabel* m_accuracy = nullptr;
    std::array<QLabel*, gradeCount> m_counts{};
    ErrorPlot* m_plot = nullptr;
};

} // namespace footwork
