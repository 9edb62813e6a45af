#pragma once

#include "core/theme/checks/finding.h"
#include "core/theme/theme.h"

namespace footwork::theme {

bool hasGroup(const Theme& theme, std::string_view group);

/// Whether every theme of the chain is there. If not, what seems to be missing may be in the absent one.
bool isComplete(const Theme& theme);

/// Fallback themes and groups that are missing, or that lead back to where they began.
std::vector<Finding> fallbackFindings(const Theme& theme);

} // namespace footwork::theme
