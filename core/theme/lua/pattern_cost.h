#pragma once

#include <string_view>

namespace footwork::theme {

/// At most how many steps Lua's backtracking matcher can take on a text of that length.
double mostMatchSteps(double length, std::string_view pattern);

} // namespace footwork::theme
