#pragma once

#include "core/theme/dialect.h"

#include <string_view>
#include <vector>

namespace footwork::theme {

/// What the games accept in a screen's choices, in lower case.
using Words = std::vector<std::string_view>;

// The words of the `ChoicesType` form.
Words earlyStyles(std::string_view game);
Words earlyPlayModes();
Words earlyDifficulties();
Words earlyDifficultiesAndAliases();
Words earlyGames();

/// Of any game, since the theme does not say which is played.
Words anyStyles();

/// What a named choice can do.
Words gameCommands(Dialect dialect);
/// Empty for a command that takes anything.
Words gameCommandArguments(std::string_view command, Dialect dialect);

} // namespace footwork::theme
