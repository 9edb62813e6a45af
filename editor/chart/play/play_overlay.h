#pragma once

#include "editor/chart/play/play_session.h"
#include "editor/chart/timeline/scene.h"

#include <QWidget>

namespace footwork {

class TimelineView;

/// Covers the timeline during a playtest or a recording: takes its keyboard and mouse, and shows the judgements.
class PlayOverlay : public QWidget {
    Q_OBJECT

public:
    /// The keys of `stoppers` end the run, as Esc does, unless they step on a panel.
    PlayOverlay(PlaySession& session, TimelineView& timeline, QList<QAction*> stoppers);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void followSession();
    void handleKey(const QKeyEvent& event);
    void paintPanels(QPainter& painter, const Scene& scene) const;
    void paintJudgement(QPainter& painter, const Scene& scene, const Score& score) const;
    void paintBanner(QPainter& painter, const Scene& scene) const;

    PlaySession& m_session;
    TimelineView& m_timeline;
    QList<QAction*> m_stoppers;
};

} // namespace footwork
