#pragma once

#include "editor/chart/chart_state.h"

class QAction;
class QKeyEvent;

namespace footwork {

/// The columns' keys: each toggles a note in its column, and draws a hold while it is held and the cursor moves.
class NoteKeys : public QObject {
public:
    static constexpr std::size_t keyCount = 10;

    explicit NoteKeys(ChartState& state);

    /// One for each key. Their shortcuts say which keys these are.
    void setColumnActions(const QList<QAction*>& actions) { m_columnActions = actions; }
    /// Whether the key must come here and not work its shortcut, which would not tell of its release.
    bool claims(const QKeyEvent& event) const;
    /// A press and release.
    void tap(std::size_t column);

    /// Each returns false for a key that is not a column's.
    bool press(const QKeyEvent& event);
    bool release(const QKeyEvent& event);
    void releaseAll();
    bool isDrawing() const { return !m_held.empty(); }

private:
    struct HeldKey {
        std::size_t key;
        std::size_t stroke;
        Seconds pressedAt;
    };

    std::optional<std::size_t> keyOf(const QKeyEvent& event) const;
    void beginStroke(std::size_t key, std::size_t column, bool isShifted);
    void endStroke(std::size_t key);
    void followCursor();

    ChartState& m_state;
    QList<QAction*> m_columnActions;
    std::vector<HeldKey> m_held;
    /// Where the first of the held keys went down.
    Row m_firstRow;
    /// The keys that overlap in time make one step in the history.
    std::vector<NoteStroke> m_strokes;
    Gesture m_gesture;
};

} // namespace footwork
