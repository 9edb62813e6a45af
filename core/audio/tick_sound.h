#pragma once

#include "core/audio/tick.h"

#include <vector>

namespace footwork {

/// Mono samples from -1 to 1. The attack is on the very first one, and the sound fades to nothing by the last.
std::vector<float> synthesizeTick(Tick::Kind kind, int sampleRate);

} // namespace footwork
