#pragma once

#include "core/demo/run.h"
#include "editor/cli/command.h"

namespace footwork {

/// The caller says how `render` is run, since that needs OpenGL.
std::vector<Command> demoCommands(Command::Run render);

/// The level of FILE that `--record` names, with its demo if it has one. Throws a Failure.
std::pair<demo::Level, demo::Inputs> chosenLevel(const QString& path, const QCommandLineParser& options);

} // namespace footwork
