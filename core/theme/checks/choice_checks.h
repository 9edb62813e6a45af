#pragma once

#include "core/theme/checks/finding.h"
#include "core/theme/theme.h"

namespace footwork::theme {

/// The faults in the choices that the theme's own metrics.ini writes, each once.
std::vector<Finding> choiceFindings(const Theme& theme);

} // namespace footwork::theme
