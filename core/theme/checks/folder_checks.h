#pragma once

#include "core/progress.h"
#include "core/theme/theme.h"

namespace footwork::theme {

/// The faults of the theme's files other than its metrics.ini: redirects that lead nowhere, Lua that does not compile,
/// and the commands and headers of each BGAnimation.ini.
std::vector<Diagnostic> folderProblems(const Theme& theme, const Progress& progress);

} // namespace footwork::theme
