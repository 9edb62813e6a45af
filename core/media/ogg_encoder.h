#pragma once

#include "core/audio/sound.h"
#include "core/progress.h"

#include <string>

namespace footwork {

/// The sound as an Ogg Vorbis file of about 190 kbit/s, with every sample in its place. Throws a Failure.
std::string encodeOgg(const Sound& sound, const Progress& progress);

} // namespace footwork
