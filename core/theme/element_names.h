#pragma once

#include <string_view>

namespace footwork::theme {

/// Whether an X and a Y of that name are an amount, as `ShadowLength` and `CursorOffsetP1` are, and no place at all.
bool namesAmount(std::string_view name);

/// Whether they are a place that the game reckons from, as `ItemsStart` and `FOVCenter` are.
bool namesReferencePoint(std::string_view name);

} // namespace footwork::theme
