#pragma once

#include "core/audio/sound.h"
#include "core/progress.h"

namespace footwork {

/// A value for each of four registers: kick drum, the body of a snare, its crack, and cymbals.
using Registers = std::array<float, 4>;

/// How much the spectrum rises, about every 6 ms.
struct Flux {
    struct Frame {
        Registers rises{};
        float rise = 0;  ///< Their sum.
        float level = 0; ///< The whole spectrum, on the same scale.
    };

    Seconds start; ///< The middle of the first frame.
    Seconds hop;
    std::vector<Frame> frames;
};

/// `range` is inside the sound, and not empty. Reports up to `share` of the progress.
Flux measureFlux(const Sound& sound, Range<Seconds> range, Progress& progress, double share);

} // namespace footwork
