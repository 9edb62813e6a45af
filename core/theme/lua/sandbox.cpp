#include "core/theme/lua/sandbox.h"

#include "core/text/text.h"
#include "core/theme/lua/pattern_cost.h"

#include <lua.hpp>

#include <clocale>
#include <cstdlib>
#include <utility>

namespace footwork::theme {
namespace {

struct Allowance {
    std::size_t bytes;
    long instructions;
    /// Catches the few instructions and library calls that take long, such as sorting or joining megabytes.
    double seconds;
    double patternSteps; ///< Of one match, at worst.
};

constexpr Allowance allowanceOf(Sandbox::Size size)
{
    return size == Sandbox::Size::Metric ? Allowance{std::size_t{8} << 20, 2'000'000, 0.25, 2e7}
                                         : Allowance{std::size_t{96} << 20, 20'000'000, 1.5, 3e8};
}

constexpr double tiringSeconds = 3;
constexpr int instructionsPerLook = 100;

double secondsSince(std::chrono::steady_clock::time_point start)
{
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double processorSecondsSince(std::clock_t start)
{
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void raiseTooLong(lua_State* lua, const Allowance& allowance)
{
    luaL_error(
        lua, "%s",
        qUtf8Printable(Text::tr("the script ran too long, and was stopped (the limit is %1 instructions or %2 s)")
                           .arg(allowance.instructions)
                           .arg(allowance.seconds)));
}

/// Qt adopts the user's locale, in which Lua would read `tonumber("1.5")` as nil. The games keep to C.
void keepLocaleOutOfLua()
{
    std::setlocale(LC_NUMERIC, "C");
    std::setlocale(LC_COLLATE, "C");
}
Q_COREAPP_STARTUP_FUNCTION(keepLocaleOutOfLua)

/// A hook cannot stop a library function, so those that could run for long are refused such arguments beforehand.
constexpr std::string_view guards = R"lua(
local tooMuch, patternCost, keepsEnvironments = ...
local error, pcall, type, select, unpack = error, pcall, type, select, unpack
for _, name in ipairs{"dofile", "loadfile", "load", "loadstring", "newproxy", "collectgarbage", "gcinfo"} do
    _G[name] = nil
end
if not keepsEnvironments then getfenv, setfenv = nil, nil end
string.dump = nil
function print() end

-- The real one runs its handler with the hook switched off.
function xpcall(body, handler)
    local function finish(ok, ...)
        if ok then return true, ... end
        return false, (select(2, pcall(handler, (...))))
    end
    return finish(pcall(body))
end

-- With no comparison in Lua, no hook would run.
local sort = table.sort
local function isLess(a, b) return a < b end
function table.sort(list, less) return sort(list, less or isLess) end

local function guard(library, name, isTooMuch)
    local real = library[name]
    library[name] = function(...)
        if isTooMuch(...) then error(tooMuch, 0) end
        return real(...)
    end
end
local function isCostly(text, pattern) return patternCost(text, pattern, false) end
guard(string, "find", function(text, pattern, _, isPlain) return patternCost(text, pattern, isPlain) end)
guard(string, "match", isCostly)
guard(string, "gsub", function(text, pattern, replacement)
    return isCostly(text, pattern) or type(replacement) == "string" and #replacement * #(text .. "") > 2e7
end)
-- Here a leading ^ is no anchor.
guard(string, "gmatch", function(text, pattern) return isCostly(text, " " .. pattern) end)
string.gfind = string.gmatch
guard(string, "rep", function(_, count) return not (count + 0 <= 1e6 and count + 0 >= -1e6) end)
guard(table, "remove", function(list) return #list > 1e6 end)
guard(table, "insert", function(list, ...)
    return #list > 1e6 or select("#", ...) > 1 and not ((...) + 0 >= -1e6 and (...) + 0 <= 1e6)
end)
)lua";

std::string takeError(lua_State* lua)
{
    constexpr std::size_t longestMessage = 300;
    std::string message = lua_type(lua, -1) == LUA_TSTRING
                              ? std::string(std::string_view(lua_tostring(lua, -1)).substr(0, longestMessage))
                              : Text::tr("the script raised an error").toStdString();
    lua_pop(lua, 1);
    return message;
}

int isPatternTooCostly(lua_State* lua)
{
    const double mostSteps = lua_tonumber(lua, lua_upvalueindex(1));
    constexpr std::size_t longestPattern = 1000; // The matcher recurses once for each item.
    std::size_t textSize = 0;
    std::size_t patternSize = 0;
    luaL_checklstring(lua, 1, &textSize);
    const char* pattern = luaL_checklstring(lua, 2, &patternSize);
    const auto length = static_cast<double>(textSize);
    const bool isTooCostly = lua_toboolean(lua, 3) ? length * static_cast<double>(patternSize) > mostSteps
                                                   : patternSize > longestPattern ||
                                                         mostMatchSteps(length, {pattern, patternSize}) > mostSteps;
    lua_pushboolean(lua, isTooCostly ? 1 : 0);
    return 1;
}

} // namespace

Sandbox::Sandbox(Size size) : m_size(size), m_state(lua_newstate(allocate, this), lua_close)
{
    lua_State* lua = state();
    for (const lua_CFunction open : {luaopen_base, luaopen_math, luaopen_string, luaopen_table}) {
        lua_pushcfunction(lua, open);
        lua_call(lua, 0, 0);
    }
    luaL_loadbuffer(lua, guards.data(), guards.size(), "=sandbox");
    lua_pushstring(lua, qUtf8Printable(Text::tr("this pattern or size could take too long for the preview")));
    lua_pushnumber(lua, allowanceOf(size).patternSteps);
    lua_pushcclosure(lua, isPatternTooCostly, 1);
    lua_pushboolean(lua, size == Size::Theme ? 1 : 0);
    lua_call(lua, 3, 0);
    lua_sethook(lua, watch, LUA_MASKCOUNT | LUA_MASKCALL, instructionsPerLook);
}

std::optional<std::string> Sandbox::load(std::string_view source, const std::string& chunkName)
{
    // Lua takes a chunk for bytecode by its first byte, so the source never supplies that.
    const std::string text = ' ' + std::string(source);
    ++m_depth;
    const bool isCompiled = compile(state(), text, '=' + chunkName);
    --m_depth;
    return isCompiled ? std::nullopt : std::optional(takeError(state()));
}

bool Sandbox::compile(lua_State* lua, std::string_view chunk, const std::string& name) const
{
    // No hook runs in the compiler, which takes a minute over some chunks. So it is fed in pieces, while there is time.
    struct Feed {
        std::string_view rest;
        Allowance allowance;
        std::optional<std::clock_t> start; ///< Reading the clock costs more than a short chunk does.
    } feed{chunk, allowanceOf(m_size)};
    const auto next = [](lua_State* l, void* data, std::size_t* size) {
        constexpr std::size_t pieceSize = 4096;
        auto& [rest, allowance, start] = *static_cast<Feed*>(data);
        if (rest.size() > pieceSize) {
            start = start.value_or(std::clock());
            if (processorSecondsSince(*start) > allowance.seconds) {
                raiseTooLong(l, allowance);
            }
        }
        *size = std::min(rest.size(), pieceSize);
        return std::exchange(rest, rest.substr(*size)).data();
    };
    return lua_load(lua, next, &feed, name.c_str()) == 0;
}

std::optional<std::string> Sandbox::call(int arguments, int results)
{
    const bool isRenewed = m_depth == 0 && m_size == Size::Theme;
    if (isRenewed) {
        m_instructions = 0;
        m_wallStart = std::chrono::steady_clock::now();
        m_processorStart = std::clock();
        // What is left once it is tired is for finishing, not for starting over.
        m_isSpent = m_isSpent || m_earlierSeconds > 2 * tiringSeconds;
    }
    ++m_depth;
    const int status = lua_pcall(state(), arguments, results, 0);
    --m_depth;
    m_earlierSeconds += isRenewed ? std::min(secondsSince(m_wallStart), processorSeconds()) : 0;
    return status == 0 ? std::nullopt : std::optional(takeError(state()));
}

std::optional<std::string> Sandbox::evaluateText(std::string_view expression)
{
    if (load("return " + std::string(expression), "value") || call(0, 1)) {
        return std::nullopt;
    }
    const char* text = lua_tostring(state(), -1);
    std::optional<std::string> result = text ? std::optional<std::string>(text) : std::nullopt;
    lua_pop(state(), 1);
    return result;
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize)
{
    auto& self = *static_cast<Sandbox*>(sandbox);
    if (newSize == 0) {
        std::free(block);
        self.m_bytes -= oldSize;
        return nullptr;
    }
    if (self.m_depth > 0 && newSize > oldSize && self.m_bytes + (newSize - oldSize) > allowanceOf(self.m_size).bytes) {
        return nullptr;
    }
    void* resized = std::realloc(block, newSize);
    self.m_bytes += resized ? newSize - oldSize : 0;
    return resized;
}

void Sandbox::watch(lua_State* lua, lua_Debug* event)
{
    void* sandbox = nullptr;
    lua_getallocf(lua, &sandbox);
    auto& self = *static_cast<Sandbox*>(sandbox);
    self.m_instructions += event->event == LUA_HOOKCOUNT ? instructionsPerLook : 1;
    // Reading the clock costs more than a call does.
    const bool looks = event->event == LUA_HOOKCOUNT || self.m_instructions % 8 == 0;
    self.m_isSpent = self.m_isSpent || self.m_instructions > allowanceOf(self.m_size).instructions ||
                     (looks && self.hasRunTooLong());
    if (self.m_isSpent && self.m_depth > 0) {
        // From now on every instruction fails, so that a loop around pcall ends too.
        lua_sethook(lua, watch, LUA_MASKCOUNT, 1);
        raiseTooLong(lua, allowanceOf(self.m_size));
    }
}

std::size_t Sandbox::allowedMegabytes() const
{
    return allowanceOf(m_size).bytes >> 20;
}

bool Sandbox::hasRunTooLong() const
{
    // The wall clock is the cheaper to read, but a busy computer must not stop an honest script.
    const double most = allowanceOf(m_size).seconds;
    return secondsSince(m_wallStart) > most && processorSeconds() > most;
}

double Sandbox::processorSeconds() const
{
    return processorSecondsSince(m_processorStart);
}

bool Sandbox::isTired() const
{
    return m_isSpent || m_earlierSeconds > tiringSeconds;
}

} // namespace footwork::theme
