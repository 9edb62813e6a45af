#pragma once

#include "core/audio/tempo/flux.h"

#include <algorithm>

namespace footwork {

/// An onset, as the analysis sees it. Inside the analysis, times are plain seconds.
struct SoundHit {
    double time = 0;
    double strength = 0; ///< As in `Onset`.
    Registers rises{};   ///< They add up to about the strength.
};

using Hits = std::span<const SoundHit>;

inline Range<Seconds> decodedPart(const Sound& sound, Range<Seconds> range)
{
    return {std::max(range.begin, Seconds()), std::min(range.end, sound.duration())};
}

/// In order of time. Leaves the last tenth of the progress to the caller.
std::vector<SoundHit> findHits(const Sound& sound, Range<Seconds> range, Progress& progress);

inline Hits hitsBetween(Hits hits, double from, double to)
{
    const auto first = std::ranges::lower_bound(hits, from, {}, &SoundHit::time);
    return {first, std::ranges::lower_bound(first, hits.end(), to, {}, &SoundHit::time)};
}

/// 1 at no distance, falling smoothly to 0 at `reach`.
inline double closeness(double distance, double reach)
{
    const double rest = std::max(1 - distance * distance / (reach * reach), 0.0);
    return rest * rest;
}

} // namespace footwork
