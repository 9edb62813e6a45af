#pragma once

#include "core/audio/audio_tools.h"
#include "editor/cli/command.h"

namespace footwork {

/// `chart check` and `chart release`, which need libav.
std::vector<Command> releaseCommands(const AudioTools& audio);

} // namespace footwork
