#pragma once

#include "core/theme/actors/geometry.h"

#include <optional>
#include <string>
#include <string_view>

namespace footwork::theme {

/// `r,g,b[,a]` or `#RRGGBB[AA]`, with an alpha of 1 if there is none.
std::optional<Rgba> readColour(std::string_view text);

/// The colour in the same form as `example`.
std::string writeColour(const Rgba& colour, std::string_view example);

} // namespace footwork::theme
