#include "core/chart/play/recording.h"

#include "core/chart/edits/note_edits.h"

namespace footwork {

Recording::Recording(std::size_t columns, GameTiming timing, Range<Row> rows, Snap snap, Pen pen)
    : m_timing(std::move(timing)), m_rows(rows), m_snap(snap), m_pen(pen), m_notes(columns), m_downSince(columns)
{
}

void Recording::press(std::size_t column, Seconds time)
{
    release(column, time);
    NoteColumn& notes = m_notes.at(column);
    const Row row = lineAt(time);
    if (!m_rows.contains(row) || (!notes.empty() && notes.back().row >= row)) {
        return;
    }
    if (!notes.empty() && notes.back().lastRow() >= row) {
        Note& hold = notes.back();
        hold = stretched(hold, hold.row, std::max(hold.row, m_snap.stepped(toBeat(row), -1)));
    }
    notes.push_back({row, {}, NoteType::Tap, m_pen.player});
    m_downSince[column] = time;
    m_hasChanged = true;
}

void Recording::release(std::size_t column, Seconds time)
{
    advance(time);
    m_downSince.at(column).reset();
}

void Recording::advance(Seconds time)
{
    for (std::size_t column = 0; column < m_notes.size(); ++column) {
        if (const auto since = m_downSince[column]; since && time - *since > longestTap * m_rate) {
            Note& note = m_notes[column].back();
            if (const Row tail = std::min(lineAt(time), m_rows.end - Row(1)); tail > note.lastRow()) {
                note.type = m_pen.type == NoteType::Roll ? NoteType::Roll : NoteType::Hold;
                note.length = tail - note.row;
                m_hasChanged = true;
            }
        }
    }
}

/// Stops make the nearest line by beat a different one, and a line in a warp could not have been meant.
Row Recording::lineAt(Seconds time) const
{
    const TempoMap& tempo = m_timing.tempo();
    const Row near = m_snap.nearest(tempo.beatAt(time));
    const std::array lines{near, m_snap.stepped(toBeat(near), -1), m_snap.stepped(toBeat(near), 1),
                           m_snap.nearest(tempo.beatAt(time + longestTap * 0.5))};
    return std::ranges::min(lines, {}, [&](Row row) {
        const bool isWarped = std::ranges::any_of(tempo.warps(), [&](Range<Row> warp) { return warp.contains(row); });
        return std::pair(isWarped && !m_timing.isJudged(row), std::abs((tempo.timeAt(row) - time).value));
    });
}

} // namespace footwork
