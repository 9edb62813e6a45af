#pragma once

#include "editor/cli/command.h"

namespace footwork {

/// Every command of footwork-cli. `render` runs those that need OpenGL, and `listen` those that need libav.
std::vector<Command> allCommands(const Command::Run& render, const Command::Run& listen);

} // namespace footwork
