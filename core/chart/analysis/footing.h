#pragma once

#include "core/chart/analysis/stance.h"
#include "core/progress.h"

namespace footwork::feet {

/// Which foot takes each note of a chart.
struct Footing {
    Stance start;
    std::vector<StepRow> rows;
    /// One for each row.
    std::vector<Stance> stances;
    std::vector<Techs> marks;
    /// How many of the rows were worked out, and not taken from an earlier footing.
    std::size_t rowsSolved = 0;

    const Stance& stanceBefore(std::size_t index) const { return index > 0 ? stances[index - 1] : start; }
    int count(Tech tech) const;
    /// Those of the notes that the foot steps on.
    NoteGrid notesTakenBy(Foot foot, NoteGrid notes) const;
    /// The nearest row with one of the marks after `from`, or before it when `direction` is negative.
    std::optional<Row> nextMark(Techs wanted, Row from, int direction) const;
};

/// The least effort, found a section at a time as a player would, who reads only so far ahead.
/// The result is the same whatever `earlier` is, but the sections that it shares with that cost nearly nothing.
Footing footingOf(std::vector<StepRow> rows, std::size_t columns, const Footing& earlier, const Progress& progress);

/// For a chart that isOnDancePad().
Footing footingOf(const Song& song, std::size_t chart);

} // namespace footwork::feet
