#pragma once

#include "core/audio/tempo/beat_times.h"
#include "core/audio/tempo/rhythm.h"

namespace footwork {

/// Which of the beats is the last downbeat up to the first sound, in bars of four beats or of three. It has a fraction
/// when they are off-beats. There must be a hit.
double firstDownbeat(const Rhythm& rhythm, const BeatTimes& beats);

} // namespace footwork
