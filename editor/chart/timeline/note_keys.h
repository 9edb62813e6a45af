#pragma once

#include "editor/chart/chart_state.h"

class QKeyEvent;

namespace footwork {

/// The digit keys: each toggles a note in its column, and draws a hold while it is held and the cursor moves.
class NoteKeys : public QObject {
public:
    explicit NoteKeys(ChartState& state);

    /// Each returns false for a key that is not a column's.
    bool press(const QKeyEvent& event);
    bool release(const QKeyEvent& event);
    void releaseAll();
    bool isDrawing() const { return !m_held.empty(); }

private:
    struct HeldKey {
        std::size_t digit;
        std::size_t stroke;
        Seconds pressedAt;
    };

    void followCursor();

    ChartState& m_state;
    std::vector<HeldKey> m_held;
    /// The keys that overlap in time make one step in the history.
    std::vector<NoteStroke> m_strokes;
    Gesture m_gesture;
};

} // namespace footwork
