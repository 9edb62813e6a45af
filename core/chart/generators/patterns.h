#pragma once

#include "core/chart/analysis/foot_overrides.h"
#include "core/progress.h"

// Chooses the arrows for notes whose rhythm is given, on a dance pad.
namespace footwork::feet {

struct PatternRules {
    std::uint32_t seed = 1;
    /// The most in one measure.
    int candles = 2;
    int crossovers = 0;
    /// The most times running that a foot takes one arrow.
    int repeats = 3;
};

/// A chart by value, so that a worker can hold it.
struct Groundwork {
    static Groundwork of(const Song& song, std::size_t chart);

    NoteGrid notes;
    GameTiming timing;
    Overrides overrides;
};

struct Patterned {
    /// The whole chart.
    NoteGrid notes;
    /// The notes that were placed.
    NoteGrid placed;
    /// Where an arrow had to come twice, for the feet to meet the notes around.
    std::vector<Row> jacks;
    /// Whether a stream ends a note early in place of a jack.
    bool isShortened = false;
};

enum class Taste { Random, CloseToOriginal };

/// Moves the chosen notes to other columns, so that the feet alternate from the notes before them to those after.
/// Rows with a step that is not chosen, and rows that need more than two feet, stay as they are.
/// Throws a Failure when there is nothing to move.
Patterned fillRhythm(const Groundwork& chart, const NoteGrid& chosen, const PatternRules& rules,
                     const Progress& progress, Taste taste = Taste::Random);

constexpr int mostStreamSteps = 100'000;

/// Replaces the notes in the rows with one on each multiple of `spacing`. The last is left out if that spares a jack.
Patterned generateStream(Groundwork chart, Range<Row> rows, Row spacing, const PatternRules& rules,
                         const Progress& progress);

void applyPatterns(Transaction& edit, std::size_t chart, const Patterned& patterned);

} // namespace footwork::feet
