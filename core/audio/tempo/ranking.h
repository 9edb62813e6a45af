#pragma once

#include "core/audio/tempo/hits.h"

namespace footwork {

/// A rate at which the music repeats.
struct Pulse {
    double period = 0.5; ///< In seconds, to a few parts in a thousand.
    double chance = 0;   ///< That a simfile author would count this as the beat.
};

/// The pulses of a few seconds of music, from 50 to 300 BPM, likeliest first. Empty when nothing repeats.
std::vector<Pulse> pulsesOf(Hits hits);

/// The chances of the pulses that differ from `period` by less than the share `reach`, the nearer the more.
double supportFor(double period, std::span<const Pulse> pulses, double reach);

/// As `pulsesOf`, for a whole song.
std::vector<Pulse> rankPulses(Hits hits);

} // namespace footwork
