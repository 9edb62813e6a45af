#include "core/chart/analysis/step_rows.h"

namespace footwork::feet {
namespace {

Gap gapOf(Seconds time)
{
    // Usual tempos give gaps that end in exactly half a millisecond, so it rounds at a little less.
    return static_cast<Gap>(std::clamp(time.value * 1000 + 0.51, 1.0, double{longestGap}));
}

void applyOverrides(std::vector<StepRow>& rows, const Overrides& overrides)
{
    for (const auto& [row, feet] : overrides) {
        if (const std::size_t index = indexFrom(rows, row); index < rows.size() && rows[index].row == row) {
            for (const Foot foot : bothFeet) {
                rows[index].overridden.at(foot) = feet.at(foot) & rows[index].steps;
            }
        }
    }
}

/// Marks the step rows that the column's holds and mines bear on.
void addHoldsAndMines(std::vector<StepRow>& rows, const NoteColumn& column, Panels panel, const GameTiming& timing)
{
    for (const Note& note : column) {
        if (note.type == NoteType::Mine) {
            if (const std::size_t next = indexFrom(rows, note.row); next < rows.size()) {
                rows[next].mines |= panel;
            }
        } else if (hasTail(note.type) && timing.isJudged(note.row)) {
            for (std::size_t i = indexFrom(rows, note.row) + 1; i < rows.size() && rows[i - 1].row < note.lastRow();
                 ++i) {
                rows[i].heldLately |= panel;
                rows[i].held |= rows[i].row < note.lastRow() ? panel : 0;
            }
        }
    }
}

} // namespace

std::vector<StepRow> stepRowsOf(const NoteGrid& notes, const GameTiming& timing, const Overrides& overrides)
{
    std::vector<StepRow> rows;
    rows.reserve(noteCount(notes));
    TempoMap::Walker walker(timing.tempo());
    Seconds lastTime;
    forEachInOrder(notes, allRows, [&](const Note& note, std::size_t column) {
        if (!needsFoot(note.type) || !timing.isJudged(note.row)) {
            return;
        }
        if (rows.empty() || rows.back().row != note.row) {
            const Seconds time = walker.timeAt(note.row);
            const Gap gap = gapOf(time - lastTime);
            lastTime = time;
            rows.push_back(rows.empty() ? StepRow{note.row} : StepRow{note.row, gap, 0, rows.back().steps});
        }
        rows.back().steps |= panelOf(column);
    });
    for (std::size_t column = 0; column < notes.size(); ++column) {
        addHoldsAndMines(rows, notes[column], panelOf(column), timing);
    }
    applyOverrides(rows, overrides);
    return rows;
}

} // namespace footwork::feet
