#pragma once

#include "editor/shell/workspace.h"

namespace footwork {

/// Every kind of document that Footwork edits. Samples are copied into `dataFolder`.
/// With a `clock`, editors play silently by it.
Workspaces makeWorkspaces(Settings& settings, const QString& dataFolder, const Transport::Clock& clock = {});

} // namespace footwork
