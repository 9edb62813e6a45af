#pragma once

#include "core/audio/audio_tools.h"

namespace footwork {

AudioTools libavTools();

} // namespace footwork
