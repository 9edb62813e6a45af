#pragma once

#include "core/chart/edits/note_stroke.h"
#include "core/chart/snap.h"

namespace footwork {

/// Makes notes of steps taken to the music: each on the line of the snap that is nearest in time, and a hold if it
/// lasts longer than a tap. Times are the music's.
class Recording {
public:
    /// Steps that fall outside `rows` are left out. The pen gives the player, and whether holds are rolls.
    Recording(std::size_t columns, GameTiming timing, Range<Row> rows, Snap snap, Pen pen);

    void setRate(double rate) { m_rate = rate; }
    void press(std::size_t column, Seconds time);
    void release(std::size_t column, Seconds time);
    /// Lengthens the holds whose panels are down.
    void advance(Seconds time);

    const NoteGrid& notes() const { return m_notes; }
    /// Whether the notes have changed since the last call.
    bool takeChange() { return std::exchange(m_hasChanged, false); }

private:
    Row lineAt(Seconds time) const;

    GameTiming m_timing;
    Range<Row> m_rows;
    Snap m_snap;
    Pen m_pen;
    double m_rate = 1;
    NoteGrid m_notes;
    /// For each column, when its last note's panel went down, while it still is.
    std::vector<std::optional<Seconds>> m_downSince;
    bool m_hasChanged = false;
};

} // namespace footwork
