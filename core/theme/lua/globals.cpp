#include "core/theme/lua/globals.h"

#include "core/theme/actors/colour_text.h"

#include <lua.hpp>

namespace footwork::theme {
namespace {

constexpr std::string_view definitions = R"lua(
local isSm5, width, height, screenName, readColour, compileMetric = ...
SCREEN_LEFT, SCREEN_RIGHT, SCREEN_WIDTH, SCREEN_CENTER_X = 0, width, width, width / 2
SCREEN_TOP, SCREEN_BOTTOM, SCREEN_HEIGHT, SCREEN_CENTER_Y = 0, height, height, height / 2
function scale(x, a, b, c, d) return c + (x - a) * (d - c) / (b - a) end
function clamp(x, low, high) return math.max(low, math.min(x, high)) end
if not isSm5 then
    PLAYER_1, PLAYER_2 = 0, 1
    return
end

PLAYER_1, PLAYER_2 = "PlayerNumber_P1", "PlayerNumber_P2"
left, center, right = "HorizAlign_Left", "HorizAlign_Center", "HorizAlign_Right"
top, middle, bottom = "VertAlign_Top", "VertAlign_Middle", "VertAlign_Bottom"
_screen = {w = width, h = height, cx = width / 2, cy = height / 2}
function color(text) return {readColour(text)} end
function lerp(t, a, b) return a + t * (b - a) end
function WideScale(a, b) return scale(width, 640, 854, a, b) end
function Var(name) return name == "LoadingScreen" and screenName or nil end
Blend = {CopySource = "BlendMode_CopySrc", Multiply = "BlendMode_WeightedMultiply", Invert = "BlendMode_InvertDest"}
for _, mode in ipairs{"Normal", "Add", "Subtract", "Modulate", "AlphaMask", "AlphaKnockOut", "AlphaMultiply",
                      "NoEffect"} do
    Blend[mode] = "BlendMode_" .. mode
end
-- What Color and THEME lack here is looked up as a global, so that it is reported like one.
Color = setmetatable({}, {__call = function(self, name) return self[name] end,
                          __index = function(_, name) return _G["Color." .. name] end})
for name, text in pairs{Black = "0,0,0", White = "1,1,1", Red = "#ed1c24", Blue = "#00aeef", Green = "#39b54a",
                        Yellow = "#fff200", Orange = "#f7941d", Purple = "#92278f", Outline = "0,0,0,0.5",
                        Invisible = "1,1,1,0", Stealth = "0,0,0,0"} do
    Color[name] = color(text)
end
THEME = setmetatable({}, {__index = function(_, name) return _G["THEME:" .. name] end})
function THEME:GetMetric(group, name)
    local value = compileMetric(group, name)
    if value then return (value()) end
    return _G[group .. "::" .. name]
end
)lua";

int pushColour(lua_State* lua)
{
    for (const double channel : readColour(luaL_checkstring(lua, 1)).value_or(white)) {
        lua_pushnumber(lua, channel);
    }
    return 4;
}

int compileMetric(lua_State* lua)
{
    const auto& stage = *static_cast<const Stage*>(lua_touserdata(lua, lua_upvalueindex(1)));
    const auto value = stage.metric ? stage.metric(luaL_checkstring(lua, 1), luaL_checkstring(lua, 2)) : std::nullopt;
    const std::string source = "return " + std::string(numberExpression(value.value_or(""), stage.dialect));
    return value && luaL_loadbuffer(lua, source.data(), source.size(), "=metric") == 0 ? 1 : 0;
}

} // namespace

void defineGlobals(Sandbox& sandbox, const Stage& stage)
{
    lua_State* lua = sandbox.state();
    luaL_loadbuffer(lua, definitions.data(), definitions.size(), "=globals");
    lua_pushboolean(lua, stage.dialect == Dialect::Sm5 ? 1 : 0);
    lua_pushnumber(lua, stage.screen.width());
    lua_pushnumber(lua, stage.screen.height());
    lua_pushstring(lua, stage.screenName.c_str());
    lua_pushcfunction(lua, pushColour);
    lua_pushlightuserdata(lua, const_cast<Stage*>(&stage));
    lua_pushcclosure(lua, compileMetric, 1);
    lua_call(lua, 6, 0);
}

std::vector<std::string> globalNames(Dialect dialect)
{
    const Stage stage{dialect};
    Sandbox sandbox;
    defineGlobals(sandbox, stage);
    std::vector<std::string> names;
    lua_State* lua = sandbox.state();
    for (lua_pushnil(lua); lua_next(lua, LUA_GLOBALSINDEX) != 0; lua_pop(lua, 1)) {
        names.emplace_back(lua_tostring(lua, -2));
    }
    std::ranges::sort(names);
    return names;
}

std::string_view numberExpression(std::string_view value, Dialect dialect)
{
    if (dialect == Dialect::Itg) {
        value = value.substr(0, std::min(value.find("//"), value.find('#')));
    }
    return value.starts_with('+') ? value.substr(1) : value;
}

} // namespace footwork::theme
