#pragma once

#include "editor/cli/command.h"

namespace footwork {

/// The caller says how `render` is run, since that needs OpenGL.
std::vector<Command> themeCommands(Command::Run render);

} // namespace footwork
