#pragma once

#include "core/chart/analysis/stance.h"
#include "core/chart/generators/patterns.h"

namespace footwork::feet {

/// A step row, with the notes that the search is to find columns for. Without any, the row is taken as it is.
struct Slot {
    struct Loose {
        Note note;
        /// The columns in which it would touch no note that stays.
        Panels room;
    };

    /// Its holds are only those that stay.
    StepRow row;
    /// One, or one for each foot.
    std::vector<Loose> loose;
};

struct Choice {
    /// For each of the slot's loose notes.
    std::array<std::size_t, 2> columns{};
    bool isJack = false;
};

/// One choice for each slot. Throws a Failure where a note has no room.
std::vector<Choice> searchPatterns(std::span<const Slot> slotList, std::size_t columns, const PatternRules& rules,
                                   Taste taste, const Progress& progress);

} // namespace footwork::feet
