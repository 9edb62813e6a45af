#pragma once

#include "core/audio/tick.h"
#include "core/chart/timing/game_timing.h"

namespace footwork {

/// A tick for each row with a judged step, in order. Mines make none.
std::vector<Tick> noteTicks(const NoteGrid& notes, const GameTiming& timing, Range<Seconds> times);

/// A tick for each count of the time signature from beat 0 on, in order.
std::vector<Tick> metronomeTicks(const GameTiming& timing, Range<Seconds> times);

} // namespace footwork
