#include "core/chart/ticks.h"

namespace footwork {

std::vector<Tick> noteTicks(const NoteGrid& notes, const GameTiming& timing, Range<Seconds> times)
{
    const TempoMap& tempo = timing.tempo();
    // Starting a moment early takes in the rows that share the first instant with the end of a warp.
    const Range<Row> rows =
        rowsThrough(toRow(tempo.beatAt(times.begin - Seconds(0.001))), toRow(tempo.beatAt(times.end)));
    std::vector<Tick> ticks;
    forEachInOrder(notes, rows, [&](const Note& note, std::size_t) {
        const Seconds time = tempo.timeAt(note.row);
        const bool isNew = ticks.empty() || ticks.back().time != time;
        if (isNew && times.contains(time) && note.type != NoteType::Mine && timing.isJudged(note)) {
            ticks.push_back({time, Tick::Kind::Note});
        }
    });
    return ticks;
}

std::vector<Tick> metronomeTicks(const GameTiming& timing, Range<Seconds> times)
{
    // Closer ticks would be a buzz, and a warp or a huge BPM would make any number of them.
    constexpr Seconds shortestGap{0.03};
    const TempoMap& tempo = timing.tempo();
    std::vector<Tick> ticks;
    for (Row row = std::max(Row(0), toRow(tempo.beatAt(times.begin - shortestGap))); row < farthestRow;) {
        const Bar bar = timing.bars().at(row);
        const int late = (row - bar.rows.begin).value % bar.pulse.value;
        row = late == 0 ? row : std::min(row + bar.pulse - Row(late), bar.rows.end);
        const Seconds time = tempo.timeAt(row);
        if (time >= times.end) {
            break;
        }
        if (const Row landing = toRow(tempo.beatAt(time)); landing > row) {
            row = landing; // the count is inside a warp
            continue;
        }
        if (time >= times.begin) {
            ticks.push_back({time, row == bar.rows.begin || row == bar.rows.end ? Tick::Kind::Bar : Tick::Kind::Beat});
        }
        row = std::max(row + Row(1), toRow(tempo.beatAt(time + shortestGap)));
    }
    return ticks;
}

} // namespace footwork
