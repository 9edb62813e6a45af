#pragma once

#include "core/audio/sound.h"

namespace footwork {

/// Loudness from 0 to 255, in bands of equal musical width from 40 Hz to 16 kHz.
using Spectrum = std::array<std::uint8_t, 160>;

/// The spectra at `count` moments, `step` frames apart from `first`. A sound shows from where its attack starts.
std::vector<Spectrum> spectraOf(const Sound& sound, AudioFrame first, AudioFrame step, int count);

} // namespace footwork
