#pragma once

#include "core/audio/stretcher.h"

#include <memory>

namespace footwork {

/// Rubber Band's finer engine, timed so that an attack comes out when the mixer's ticks say that it should.
std::unique_ptr<Stretcher> makePitchKeeper(int sampleRate);

} // namespace footwork
