#pragma once

#include "core/chart/steps_type.h"
#include "core/chart/timing/game_timing.h"

namespace footwork {

/// What the rows add to the combo of a player who misses nothing. Pump counts a row once, and ticks through holds;
/// the other games count each note, and ignore tickcounts.
std::int64_t comboIn(Range<Row> rows, const NoteGrid& notes, const StepsType& type, const GameTiming& timing);

} // namespace footwork
