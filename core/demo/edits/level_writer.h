#pragma once

#include "core/demo/level.h"

namespace footwork::demo {

/// An empty room with a ninja and an exit, as `tiles|objects`.
std::string blankLevel();

/// The shortest spelling that the game reads as the same number.
std::string writeValue(double value);

/// The text with `edited` in place of the level that was read from it. Only the tiles and values that differ are
/// written anew. Objects are known by their `source` and keep their order; those without one go to the end.
/// Throws a Failure when the level would have no ninja, or too many objects.
std::string writeLevel(std::string_view text, const LevelText& read, const Level& edited);

} // namespace footwork::demo
