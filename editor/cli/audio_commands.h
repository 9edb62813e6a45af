#pragma once

#include "editor/cli/command.h"

namespace footwork {

/// The caller says how `tempo` is run, since that needs libav.
std::vector<Command> audioCommands(Command::Run tempo);

} // namespace footwork
