#pragma once

#include <QVariant>

struct lua_State;

// Values on Lua's stack.
namespace footwork::theme {

/// Raises a Lua error for what is no string or number.
QString textAt(lua_State* lua, int index);

/// Pushes booleans, numbers, text, bytes, and lists and maps of them. Anything else is nil. Returns how many it pushed.
int pushValues(lua_State* lua, const QVariantList& values);

/// Nil for empty text.
inline QVariant orNil(const QString& text)
{
    return text.isEmpty() ? QVariant() : text;
}

} // namespace footwork::theme
