#include "core/theme/scene/lua/values.h"

#include <lua.hpp>

namespace footwork::theme {
namespace {

void push(lua_State* lua, const QVariant& value)
{
    luaL_checkstack(lua, 3, "value");
    switch (value.typeId()) {
    case QMetaType::Bool:
        lua_pushboolean(lua, value.toBool() ? 1 : 0);
        break;
    case QMetaType::Int:
    case QMetaType::Double:
        lua_pushnumber(lua, value.toDouble());
        break;
    case QMetaType::QString:
    case QMetaType::QByteArray: {
        const QByteArray bytes = value.toByteArray();
        lua_pushlstring(lua, bytes.constData(), bytes.size());
        break;
    }
    case QMetaType::QStringList:
    case QMetaType::QVariantList:
        lua_newtable(lua);
        for (int index = 0; const QVariant& item : value.toList()) {
            push(lua, item);
            lua_rawseti(lua, -2, ++index);
        }
        break;
    case QMetaType::QVariantMap: {
        lua_newtable(lua);
        const QVariantMap fields = value.toMap();
        for (const auto& [name, field] : fields.asKeyValueRange()) {
            push(lua, field);
            lua_setfield(lua, -2, qUtf8Printable(name));
        }
        break;
    }
    default:
        lua_pushnil(lua);
    }
}

} // namespace

QString textAt(lua_State* lua, int index)
{
    constexpr std::size_t longest = 2000;
    return QString::fromUtf8(QByteArrayView(std::string_view(luaL_checkstring(lua, index)).substr(0, longest)));
}

int pushValues(lua_State* lua, const QVariantList& values)
{
    for (const QVariant& value : values) {
        push(lua, value);
    }
    return static_cast<int>(values.size());
}

} // namespace footwork::theme
