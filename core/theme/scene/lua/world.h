#pragma once

#include "core/theme/commands/role.h"
#include "core/theme/commands/stage.h"
#include "core/theme/lua/sandbox.h"
#include "core/theme/scene/lua/mounts.h"

#include <QVariant>

#include <deque>
#include <map>

namespace footwork::theme {

class Troupe;

/// The Lua of one scene: a sandbox with stand-ins for the game's API, and the theme's scripts. The stand-ins are the
/// files in `stand_ins`. They share a table `host`, which holds the natives and which no other script can reach.
class World {
public:
    /// May throw a Failure, which becomes a Lua error.
    using Native = std::function<int(lua_State*)>;

    /// Where compiled code was written.
    struct Chunk {
        std::shared_ptr<const Script> script;
        QString file;
        int line = 0;           ///< Of a metric. A file has lines of its own.
        std::string command;    ///< As `Origin::name`, which for a file is its path.
        bool isLibrary = false; ///< One of the theme's Scripts, whose faults are better shown at the caller.
    };

    explicit World(Troupe& troupe);
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    Troupe& troupe() { return m_troupe; }
    Sandbox& sandbox() { return m_sandbox; }
    const Mounts& mounts() const { return m_mounts; }

    void define(const std::string& name, Native native);
    /// Runs the stand-ins and the theme's scripts. Define every native first.
    void start();
    /// Calls `host.NAME`, and reports an error. Says whether it gave true.
    bool call(const char* name, const QVariantList& arguments = {});

    /// Pushes the function, or nil and a message. Returns how many values that is.
    int compile(lua_State* lua, const std::string& name, Chunk chunk, std::string_view bytecode = {});
    /// The innermost statement that is running in an actor's file or a metric.
    Origin origin(lua_State* lua) const;
    /// A problem at the place that is running.
    Diagnostic problem(lua_State* lua, Severity severity, const QString& code, const QString& message) const;
    void report(const Diagnostic& problem);

private:
    struct Frame {
        const Chunk* chunk = nullptr;
        int line = 0; ///< Of the generated source.

        int sourceLine() const;
    };

    /// Without a chunk if the function's source is not one of `m_chunks`.
    Frame frameAt(const lua_Debug& function, int line) const;
    Frame innermost(lua_State* lua, bool skipsLibraries) const;
    void defineBasics();
    int compileFile(lua_State* lua, const QString& name, std::string_view source);
    int protect(lua_State* lua);
    Diagnostic memoryProblem(lua_State* lua, int function) const;
    int noteFault(lua_State* lua);
    int describeFrame(lua_State* lua) const;
    void pushNative(lua_State* lua, Native& native);
    static int callNative(lua_State* lua);

    Troupe& m_troupe;
    Mounts m_mounts;
    Stage m_stage;
    std::deque<Native> m_natives;
    std::map<std::string, Chunk, std::less<>> m_chunks; ///< By the name that Lua knows.
    std::vector<Diagnostic> m_syntaxErrors;
    std::optional<Diagnostic> m_fault; ///< Of the error that is unwinding.
    std::pair<QString, int> m_place;
    bool m_isQuiet = false;
    bool m_hasReportedStop = false;
    Sandbox m_sandbox{Sandbox::Size::Theme};
    int m_host = 0; ///< Places in Lua's registry.
    int m_handler = 0;
};

/// The natives that read the theme and other files.
void defineFileNatives(World& world);

} // namespace footwork::theme
