#include "core/theme/commands/performer.h"

#include "core/text/text.h"
#include "core/theme/commands/arguments.h"
#include "core/theme/lua/globals.h"

#include <lua.hpp>

namespace footwork::theme {
namespace {

Performer& performerOf(lua_State* lua)
{
    Performer* performer = *static_cast<Performer**>(lua_touserdata(lua, lua_upvalueindex(1)));
    if (!performer) {
        luaL_error(lua, "this actor is gone");
    }
    return *performer;
}

int returnSelf(lua_State* lua)
{
    lua_settop(lua, 1);
    return 1;
}

} // namespace

Sandbox& Performer::sandbox()
{
    if (m_sandbox) {
        return *m_sandbox;
    }
    m_sandbox = m_stage.scripts ? m_stage.scripts : &m_ownSandbox.emplace();
    lua_State* lua = m_sandbox->state();
    m_handle = static_cast<Performer**>(lua_newuserdata(lua, sizeof(void*)));
    *m_handle = this;
    const int handle = luaL_ref(lua, LUA_REGISTRYINDEX);
    const auto setCallback = [&](const char* field, lua_CFunction function) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, handle);
        lua_pushcclosure(lua, function, 1);
        lua_setfield(lua, -2, field);
    };
    const auto missingFieldsGoTo = [&](lua_CFunction function) {
        lua_newtable(lua);
        setCallback("__index", function);
        lua_pushboolean(lua, 0);
        lua_setfield(lua, -2, "__metatable");
        lua_setmetatable(lua, -2);
    };
    if (m_stage.scripts) {
        lua_newtable(lua);
    } else {
        defineGlobals(*m_sandbox, m_stage);
        lua_pushvalue(lua, LUA_GLOBALSINDEX);
    }
    setCallback(guardName, attempt);
    missingFieldsGoTo(missName);
    m_globals = luaL_ref(lua, LUA_REGISTRYINDEX);
    lua_newtable(lua);
    missingFieldsGoTo(findMethod);
    m_self = luaL_ref(lua, LUA_REGISTRYINDEX);
    if (m_stage.skipsUnknownNames) {
        lua_newtable(lua);
        missingFieldsGoTo(missName);
    } else {
        lua_pushnil(lua);
    }
    m_parameters = luaL_ref(lua, LUA_REGISTRYINDEX);
    return *m_sandbox;
}

bool Performer::pushThemeMethod(lua_State* lua) const
{
    for (const char* kind : {m_stage.isText ? "BitmapText" : "Sprite", "Actor"}) {
        lua_getglobal(lua, kind);
        if (!lua_istable(lua, -1)) {
            continue;
        }
        lua_pushvalue(lua, 2);
        lua_rawget(lua, -2);
        if (lua_Debug function{}; lua_isfunction(lua, -1)) {
            lua_pushvalue(lua, -1);
            lua_getinfo(lua, ">S", &function);
            // The stand-ins' own methods, which come from no file, work only on the actors of Lua files.
            if (function.source[0] == '@') {
                return true;
            }
        }
    }
    return false;
}

Origin Performer::running(lua_State* lua) const
{
    if (m_running.empty()) {
        return {};
    }
    lua_Debug frame{};
    for (int level = 1; level < 8 && lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "Sl", &frame);
        if (std::string_view(frame.source).substr(1) == chunkName) {
            return m_running.back().onLine(frame.currentline);
        }
    }
    return m_running.back();
}

int Performer::findMethod(lua_State* lua)
{
    Performer& self = performerOf(lua);
    const std::string_view name = lua_isstring(lua, 2) ? lua_tostring(lua, 2) : "";
    const CommandSpec* spec = findCommand(name, self.m_stage.dialect);
    if (!spec && self.m_stage.scripts && self.pushThemeMethod(lua)) {
        self.m_usedScripts = true;
        return 1;
    }
    if (!spec) {
        return self.missMethod(lua, name);
    }
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushlightuserdata(lua, const_cast<CommandSpec*>(spec));
    lua_pushcclosure(lua, callMethod, 2);
    return 1;
}

int Performer::missMethod(lua_State* lua, std::string_view name)
{
    const Origin origin = running(lua);
    const bool isCalled =
        origin.statement && lowerCased(origin.script->part(origin.statement->name)) == lowerCased(name);
    if (!isCalled) {
        return m_stage.skipsUnknownNames ? missName(lua) : 0;
    }
    const QString why = explainUnknownCommand(name, m_stage.dialect);
    // Some kinds of actor have commands of their own, so only a near miss is sure to be a fault.
    if (!m_stage.skipsUnknownNames || nearestCommand(name, m_stage.dialect)) {
        m_cause = {origin, {Severity::Error, unknownCommand, why}};
        m_missedName = false;
        return 0;
    }
    complain(origin, Severity::Warning, unknownCommand, why + ' ' + Text::tr("The preview skips it."));
    m_missedName = true;
    lua_pushcfunction(lua, returnSelf);
    return 1;
}

int Performer::callMethod(lua_State* lua)
{
    Performer& self = performerOf(lua);
    const auto& spec = *static_cast<const CommandSpec*>(lua_touserdata(lua, lua_upvalueindex(2)));
    const Origin origin = self.running(lua);
    const Dialect dialect = self.m_stage.dialect;
    self.m_cause.reset();
    try {
        luaL_checktype(lua, 1, LUA_TTABLE);
        if (const auto result = self.perform(origin, spec, readLuaArguments(lua, spec, dialect))) {
            lua_pushnumber(lua, *result);
            return 1;
        }
        lua_settop(lua, 1);
        return dialect == Dialect::Sm5 ? 1 : 0;
    } catch (const Failure& failure) {
        self.m_cause = {origin, failure.diagnostic()};
        lua_pushstring(lua, qUtf8Printable(failure.diagnostic().message));
    }
    return lua_error(lua);
}

int Performer::missName(lua_State* lua)
{
    Performer& self = performerOf(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, self.m_globals);
    if (self.m_stage.scripts && lua_rawequal(lua, 1, -1)) {
        lua_pushvalue(lua, 2);
        lua_rawget(lua, LUA_GLOBALSINDEX);
        if (!lua_isnil(lua, -1)) {
            self.m_usedScripts = self.m_usedScripts || lua_isfunction(lua, -1) || lua_istable(lua, -1);
            return 1;
        }
    }
    self.m_missedName = true;
    const QString name = QString::fromUtf8(QByteArrayView(lua_isstring(lua, 2) ? lua_tostring(lua, 2) : "")).left(80);
    self.complain(self.running(lua), Severity::Note, "unknown-global",
                  Text::tr("“%1” is unknown here. The game or the theme's scripts must supply it.").arg(name));
    lua_rawgeti(lua, LUA_REGISTRYINDEX, self.m_standIn.value_or(LUA_REFNIL));
    return 1;
}

int Performer::attempt(lua_State* lua)
{
    Performer& self = performerOf(lua);
    self.m_missedName = false;
    self.m_usedScripts = false;
    lua_settop(lua, 1);
    if (lua_pcall(lua, 0, 0, 0) != 0 && (!self.m_missedName || self.sandbox().isSpent())) {
        return lua_error(lua);
    }
    self.m_cause.reset();
    return 0;
}

} // namespace footwork::theme
