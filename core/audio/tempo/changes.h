#pragma once

#include "core/audio/tempo/onsets.h"
#include "core/chart/beats.h"

#include <optional>

namespace footwork {

struct BpmChange {
    Beat beat; ///< Whole.
    double bpm = 120;
};

struct FollowedTempo {
    Seconds offset;              ///< As in `TempoCandidate`.
    std::vector<BpmChange> bpms; ///< Never empty. The first is at beat 0.
    double confidence = 0;       ///< From 0 to 1; see `lowConfidence`.
};

/// The fewest BPM changes that keep every beat of the range within 10 ms. `roughBpm` says which pulse to count as the
/// beat, such as that of a doubled candidate; without it the best candidate does.
FollowedTempo followTempo(const Sound& sound, Range<Seconds> range, std::optional<double> roughBpm, Progress& progress);

} // namespace footwork
