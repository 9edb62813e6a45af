#pragma once

#include <chrono>
#include <ctime>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct lua_State;
struct lua_Debug; // NOLINT(readability-identifier-naming): Lua's own name

namespace footwork::theme {

/// A Lua 5.1 interpreter for scripts that nobody has vetted. It has no files, programs or bytecode, and an allowance of
/// memory, instructions and processor time.
class Sandbox {
public:
    enum class Size {
        Metric, ///< One small allowance for its whole life.
        Theme,  ///< A larger one for each call from outside. Scripts may also set environments.
    };

    explicit Sandbox(Size size = Size::Metric);
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;

    lua_State* state() const { return m_state.get(); }
    bool isSpent() const { return m_isSpent; }
    std::size_t allowedMegabytes() const;
    /// Whether its calls have taken so long together that the optional ones should end.
    bool isTired() const;
    /// From now on every script fails.
    void stop() { m_isSpent = true; }

    /// Compiles the source and pushes it as a function. Returns the error instead, if there is one.
    std::optional<std::string> load(std::string_view source, const std::string& chunkName);
    /// Like luaL_loadbuffer, within the allowance of time, and true if it succeeds. This one takes bytecode too.
    bool compile(lua_State* lua, std::string_view chunk, const std::string& name) const;
    /// Like lua_pcall, within the allowance. Returns the error, if there is one.
    std::optional<std::string> call(int arguments, int results);
    /// The string or number that an expression gives.
    std::optional<std::string> evaluateText(std::string_view expression);

private:
    static void* allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize);
    static void watch(lua_State* lua, lua_Debug* event);
    bool hasRunTooLong() const;
    double processorSeconds() const;

    Size m_size;
    double m_earlierSeconds = 0; ///< Of the calls that have ended.
    std::size_t m_bytes = 0;
    long m_instructions = 0;
    int m_depth = 0; ///< Of calls into Lua. Memory is only refused inside one, where that is an ordinary error.
    bool m_isSpent = false;
    std::chrono::steady_clock::time_point m_wallStart = std::chrono::steady_clock::now();
    std::clock_t m_processorStart = std::clock();
    std::unique_ptr<lua_State, void (*)(lua_State*)> m_state;
};

} // namespace footwork::theme
