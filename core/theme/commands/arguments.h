#pragma once

#include "core/theme/commands/script.h"

struct lua_State;

namespace footwork::theme {

/// As 3.9 reads them: a missing number is 0, and a wrong count is only complained of. Throws a Failure for a wrong
/// word.
std::vector<Argument> readPlainArguments(const Script& script, const Statement& statement,
                                         const std::function<void(const QString&)>& complain);

/// From the Lua stack, after `self`. Throws a Failure for one that is missing or of the wrong type.
std::vector<Argument> readLuaArguments(lua_State* lua, const CommandSpec& spec, Dialect dialect);

} // namespace footwork::theme
