#pragma once

#include "core/chart/analysis/foot_overrides.h"

namespace footwork::feet {

/// Whole milliseconds, so that a change of tempo earlier in the song leaves later gaps exactly as they were.
using Gap = int;
constexpr Gap longestGap = 2000;

/// A row with a note to step on, and all else that bears on how it is stepped.
struct StepRow {
    Row row;
    Gap gap = longestGap; ///< Since the step row before.
    Panels steps = 0;
    Panels previousSteps = 0;
    Panels held = 0;       ///< By holds and rolls that began earlier and end later.
    Panels heldLately = 0; ///< Those, and the ones that ended since the step row before.
    Panels mines = 0;      ///< Since the step row before, and on this one.
    FootPanels overridden{};

    friend bool operator==(const StepRow&, const StepRow&) = default;
};

/// Fakes, and notes in warps, need no foot. A mine counts wherever it is: authors hint at feet with fake ones.
std::vector<StepRow> stepRowsOf(const NoteGrid& notes, const GameTiming& timing, const Overrides& overrides);

} // namespace footwork::feet
