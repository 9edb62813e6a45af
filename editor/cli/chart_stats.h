#pragma once

#include "editor/cli/command.h"

namespace footwork {

Command chartStatsCommand();

} // namespace footwork
