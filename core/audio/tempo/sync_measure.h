#pragma once

#include "core/audio/tempo/onsets.h"
#include "core/chart/sync_convention.h"

namespace footwork {

/// A bias beyond this, either way, is not found.
constexpr Seconds largestMeasuredBias(0.1);

/// A bias is how much later the sound comes than the steps. Subtracting it from `#OFFSET` gives null sync.
struct SyncMeasure {
    enum class Verdict { Unknown, Null, Itg, Offset, Drifting };

    struct Part {
        Range<Seconds> range;
        Seconds bias;
        double confidence = 0;
    };

    Verdict verdict = Verdict::Unknown;
    Seconds bias;            ///< Halfway through.
    Seconds drift;           ///< How much the bias grows from the first step to the last.
    double confidence = 0;   ///< From 0 to 1; see `lowConfidence`.
    std::vector<Part> parts; ///< In order of time.
};

/// Compares the times of a chart's beats or notes, in any order, with the attacks in the sound.
SyncMeasure measureSync(const Sound& sound, std::span<const Seconds> steps, Progress& progress);

} // namespace footwork
