#pragma once

#include "editor/chart/actions/chart_actions.h"

namespace footwork {

/// Adds the Gimmicks menu and panel, and the notice of notes that moved.
void addGimmickTools(const ActionKit& kit, Chrome& chrome);

} // namespace footwork
