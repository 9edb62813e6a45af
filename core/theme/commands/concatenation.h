#pragma once

#include <optional>
#include <string>

namespace footwork::theme {

/// OpenITG's `@"diffuse,"..PlayerColor(PLAYER_1)..";x,1"` as the list `diffuse,PlayerColor(PLAYER_1);x,1`. Empty
/// unless each expression between the strings is one whole argument, a number or a colour.
std::optional<std::string> unfoldConcatenation(std::string_view value);

} // namespace footwork::theme
