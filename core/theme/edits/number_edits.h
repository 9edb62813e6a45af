#pragma once

#include "core/theme/dialect.h"

#include <string>
#include <string_view>

namespace footwork::theme {

/// The text of a number that is greater by `amount`. An expression stays one: `SCREEN_CENTER_X+40` has its 40 changed.
/// Spaces and comments are kept.
std::string shiftedNumber(std::string_view text, double amount, Dialect dialect);

/// Likewise, for a number that is multiplied.
std::string scaledNumber(std::string_view text, double factor, Dialect dialect);

/// Whether Lua text is a number, what the screen's size alone decides, or ends by adding or taking away a number.
bool isConstantPlusNumber(std::string_view text);

} // namespace footwork::theme
