#pragma once

#include "core/chart/steps_type.h"
#include "editor/shell/controls/control_bindings.h"

namespace footwork {

/// The keys and pad buttons that step on a type's panels. Each button's code is its column.
ControlBindings panelBindings(Settings& settings, const StepsType& type);

} // namespace footwork
