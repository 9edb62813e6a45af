#pragma once

#include <optional>
#include <string_view>

namespace footwork::theme {

/// Whether an X and a Y of that name are an amount, as `ShadowLength` and `CursorOffsetP1` are, and no place at all.
bool namesAmount(std::string_view name);

/// Whether they are a place that the game reckons from, as `ItemsStart` and `FOVCenter` are.
bool namesReferencePoint(std::string_view name);

/// The choice that an element is the icon of in StepMania 5: `Single` for `IconChoiceSingle`.
std::optional<std::string_view> choiceOfIcon(std::string_view name);

} // namespace footwork::theme
