#pragma once

#include "core/chart/edits/beat_moves.h"
#include "editor/chart/sync/adjuster.h"
#include "editor/chart/timeline/timeline_view.h"
#include "editor/timeline/wheel_notches.h"

namespace footwork {

/// Sync work on the timeline: dragging and pinning beats, nudging with the wheel, and the keys that end an audition.
/// It takes the events that it has a use for before the timeline sees them.
class BeatTool : public QObject {
    Q_OBJECT

public:
    BeatTool(ChartState& state, TimelineView& timeline);

    /// Moves the nearest line to the pointer, or to the cursor when the pointer is elsewhere, and on to an onset there.
    void moveNearestBeat(LaterBeats later);
    void togglePin(Row row);
    Nudger& nudger() { return m_nudger; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Grab {
        Row row;
        QPointF start;
        double offset;  ///< From the line to the pointer.
        TempoMap tempo; ///< As at the press, since the pointer must not chase what it moves.
        Gesture gesture;
        bool hasMoved = false;
    };

    bool press(const QMouseEvent& event);
    bool move(const QMouseEvent& event);
    bool release();
    bool wheel(const QWheelEvent& event);
    bool key(QKeyEvent& event);
    bool explain(const QHelpEvent& event);

    std::optional<Row> lineAt(QPointF point) const;
    std::optional<Seconds> onsetNear(Seconds time, Seconds reach);
    void moveBeatTo(Row row, Seconds time, LaterBeats later, bool keepsView, Gesture* gesture = nullptr);

    ChartState& m_state;
    TimelineView& m_timeline;
    Nudger m_nudger;
    OnsetMagnet m_magnet;
    std::optional<QPointF> m_pointer;
    std::optional<Grab> m_grab;
    WheelNotches m_wheel;
};

} // namespace footwork
