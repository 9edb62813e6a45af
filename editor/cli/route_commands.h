#pragma once

#include "editor/cli/command.h"

namespace footwork {

/// `record` is the option that chooses one of a file's records.
Command solveCommand(const QCommandLineOption& record);
Command optimizeCommand(const QCommandLineOption& record);

} // namespace footwork
