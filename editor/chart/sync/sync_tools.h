#pragma once

#include "editor/chart/actions/chart_actions.h"

namespace footwork {

/// Adds the Sync menu and panel, the views of the music, and the timeline's tool for beats.
void addSyncTools(const ActionKit& kit, Chrome& chrome);

} // namespace footwork
