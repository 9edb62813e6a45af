#pragma once

#include "core/chart/timing/game_timing.h"

namespace footwork {

/// Less than this is the rounding of six decimals, and no move.
constexpr Seconds smallestMove{0.0001};

/// The two ways in which an .sm skips beats.
enum class WarpSpelling { NegativeStops, NegativeBpms };

/// Gives `sm`, which has the game's stops, the game's BPMs and the negative values that make its warps.
void spellWarps(const GameTiming& game, WarpSpelling spelling, Timing& sm);

} // namespace footwork
