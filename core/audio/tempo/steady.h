#pragma once

#include "core/audio/tempo/grid.h"
#include "core/audio/tempo/rhythm.h"

namespace footwork {

struct SteadyTempo {
    Grid grid;             ///< Beat 0 is the last downbeat up to the first sound.
    double confidence = 0; ///< That the music keeps to the grid.
    double chance = 1;     ///< That a simfile author would count these as the beats.
};

/// Within half a percent of `period`. There must be a hit.
SteadyTempo steadyTempoNear(const Rhythm& rhythm, double period);

/// A few, likeliest first. Empty when nothing repeats.
std::vector<SteadyTempo> steadyTempos(const Rhythm& rhythm, const Progress& progress);

} // namespace footwork
