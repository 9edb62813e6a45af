#pragma once

#include "core/audio/sound.h"
#include "core/progress.h"

namespace footwork {

enum class Band {
    Low,  ///< Kicks and bass, below 200 Hz.
    High, ///< Snares, hats and claps, above 3 kHz.
};

/// The extremes of one band of the sound, left and right, in `count` stretches of `step` frames from `first`.
/// The filter runs both ways, and so delays nothing.
std::vector<std::array<Sound::Peak, 2>> bandPeaks(const Sound& sound, Band band, AudioFrame first, AudioFrame step,
                                                  int count, const Progress& progress);

} // namespace footwork
