#pragma once

#include "core/audio/sound.h"

namespace footwork {

/// Fills `samples` with the mean of both channels from `first` on. Each is the mean of `step` frames.
inline void readMono(const Sound& sound, AudioFrame first, int step, std::span<float> samples)
{
    const float scale = 0.5F / static_cast<float>(step);
    for (float& sample : samples) {
        float sum = 0;
        for (int i = 0; i < step; ++i, first += AudioFrame(1)) {
            sum += sound.sample(first, 0) + sound.sample(first, 1);
        }
        sample = sum * scale;
    }
}

} // namespace footwork
