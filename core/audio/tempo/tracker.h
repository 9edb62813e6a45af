#pragma once

#include "core/audio/tempo/grid.h"
#include "core/progress.h"

namespace footwork {

/// Counts the beats through the hits, each to about a fiftieth of a beat. The tempo may bend or jump, from about half
/// to about double that of `steady`. `trust`, from 0 to 1, says how much to keep to `steady` where the music allows it.
BeatTimes trackBeats(Hits hits, const Grid& steady, double trust, const Progress& progress);

} // namespace footwork
