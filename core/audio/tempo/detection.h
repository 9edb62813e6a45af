#pragma once

#include "core/audio/tempo/onsets.h"

namespace footwork {

constexpr double slowestDetectedBpm = 50;
constexpr double fastestDetectedBpm = 300;

struct TempoCandidate {
    double bpm = 120;
    /// As `#OFFSET`, in null sync: beat 0 sounds at minus this. It is the last downbeat up to the range's first sound.
    Seconds offset;
    double confidence = 0; ///< From 0 to 1; see `lowConfidence`.
};

/// The steady tempos that fit the range, best first. There is always one, if only 120 BPM with no confidence.
std::vector<TempoCandidate> detectTempo(const Sound& sound, Range<Seconds> range, Progress& progress);

} // namespace footwork
