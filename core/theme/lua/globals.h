#pragma once

#include "core/theme/commands/stage.h"
#include "core/theme/lua/sandbox.h"

namespace footwork::theme {

/// Gives the sandbox the names that the dialect's metrics commonly use. The stage must outlast it.
void defineGlobals(Sandbox& sandbox, const Stage& stage);

/// Those names and Lua's own, for completion.
std::vector<std::string> globalNames(Dialect dialect);

/// A metric's value as the Lua expression that the game makes of it when it wants a number.
std::string_view numberExpression(std::string_view value, Dialect dialect);

} // namespace footwork::theme
