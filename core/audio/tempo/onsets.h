#pragma once

#include "core/audio/sound.h"
#include "core/progress.h"

namespace footwork {

/// As a range to analyse. Every range is cut to what has been decoded.
constexpr Range<Seconds> wholeSound{Seconds(0), Seconds(Sound::longestHours * 3600.0)};

/// Below this confidence an answer is a guess: the sound has no beat, or not that one.
constexpr double lowConfidence = 0.3;

/// The start of a sound.
struct Onset {
    Seconds time; ///< Where its attack starts: to a millisecond for a sharp one.
    /// From 0 to 1, beside the onsets of the seconds around it. Those under 0.15 are hard to hear.
    double strength = 0;
};

/// In order of time.
std::vector<Onset> findOnsets(const Sound& sound, Range<Seconds> range, Progress& progress);

} // namespace footwork
