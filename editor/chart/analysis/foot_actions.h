#pragma once

#include "editor/chart/actions/chart_actions.h"

namespace footwork {

QList<QAction*> makeFootActions(const ActionKit& kit);

/// The id of the action that goes to the next mark of a kind, or with a negative `direction` to the one before.
QByteArray markActionId(const feet::TechInfo& info, int direction);

} // namespace footwork
