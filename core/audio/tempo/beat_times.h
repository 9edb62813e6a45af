#pragma once

#include "core/audio/tempo/hits.h"

namespace footwork {

/// When each beat sounds, from beat 0 on. There are at least two, and the tempo at each end goes on beyond it.
using BeatTimes = std::vector<double>;

inline double timeOfBeat(const BeatTimes& beats, double beat)
{
    const double whole = std::clamp(std::floor(beat), 0.0, static_cast<double>(beats.size() - 2));
    const auto index = static_cast<std::size_t>(whole);
    return beats[index] + (beat - whole) * (beats[index + 1] - beats[index]);
}

inline double beatAtTime(const BeatTimes& beats, double time)
{
    const auto next = std::ranges::upper_bound(beats.begin() + 1, beats.end() - 1, time);
    return static_cast<double>(next - beats.begin()) - (*next - time) / (*next - next[-1]);
}

} // namespace footwork
