#include "core/theme/scene/lua/world.h"

#include "core/text/files.h"
#include "core/text/plain_text.h"
#include "core/text/text.h"
#include "core/theme/lua/globals.h"
#include "core/theme/lua/lua_error.h"
#include "core/theme/scene/lua/values.h"
#include "core/theme/scene/troupe.h"

#include <QRegularExpression>

#include <lua.hpp>

namespace footwork::theme {
namespace {

constexpr int deepestLook = 200;
constexpr std::size_t mostChunkBytes = std::size_t{4} << 20;
constexpr std::size_t mostChunks = 5000;

/// Lua's own line numbers are those of the generated source.
QString withoutPlaces(QString message)
{
    static const QRegularExpression place(R"(^(.{1,80}?:\d+: )+)");
    return LuaError(message.remove(place)).message.left(300);
}

/// Of the function on top of the stack.
std::string bytecodeOf(lua_State* lua)
{
    std::string bytecode;
    const auto append = [](lua_State*, const void* bytes, std::size_t size, void* to) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), size);
        return 0;
    };
    lua_dump(lua, append, &bytecode);
    return bytecode;
}

QString asRaised(const Diagnostic& error)
{
    return QString("%1:%2: %3").arg(QFileInfo(error.file).fileName(), QString::number(error.line), error.message);
}

QVariantMap described(const GameState& game, const Mounts& mounts)
{
    QVariantList players;
    for (const GameState::Player& player : game.players) {
        players += QVariantMap{{"hasJoined", player.hasJoined},
                               {"name", player.name},
                               {"meter", player.meter},
                               {"difficulty", player.difficulty},
                               {"score", player.score}};
    }
    QVariantMap preferences;
    for (const auto& [name, value] : game.preferences.asKeyValueRange()) {
        preferences[name] = value;
    }
    const GameState::Song& song = game.song;
    const auto seen = [&](const QString& path) { return orNil(path.isEmpty() ? path : mounts.toScript(path)); };
    return {{"players", players},
            {"style", game.style},
            {"playMode", game.playMode},
            {"preferences", preferences},
            {"screenName", orNil(game.screenName)},
            {"song", QVariantMap{{"title", song.title},
                                 {"subtitle", song.subtitle},
                                 {"artist", song.artist},
                                 {"group", song.group},
                                 {"folder", seen(song.folder)},
                                 {"banner", seen(song.banner)},
                                 {"background", seen(song.background)},
                                 {"bpm", song.bpm},
                                 {"seconds", song.seconds}}}};
}

} // namespace

World::World(Troupe& troupe)
    : m_troupe(troupe),
      m_mounts(troupe.production(), troupe.finder().files()),
      m_stage{troupe.production().engine(), troupe.production().screen}
{
    lua_State* lua = m_sandbox.state();
    defineGlobals(m_sandbox, m_stage);
    lua_pushcfunction(lua, lua_gettop);
    lua_setglobal(lua, "__returns");   // See FunctionReader.
    constexpr int growthPercent = 300; // Before each collection. Most of what loading makes is kept.
    lua_gc(lua, LUA_GCSETPAUSE, growthPercent);
    pushValues(lua, {QVariantMap{{"game", described(troupe.production().game, m_mounts)},
                                 {"isSm5", m_stage.dialect == Dialect::Sm5}}});
    m_host = luaL_ref(lua, LUA_REGISTRYINDEX);
    pushNative(lua, m_natives.emplace_back([this](lua_State* l) { return noteFault(l); }));
    m_handler = luaL_ref(lua, LUA_REGISTRYINDEX);
    defineBasics();
    defineFileNatives(*this);
}

void World::defineBasics()
{
    define("protect", [this](lua_State* lua) { return protect(lua); });
    // Like `protect`, after the file and line that problems belong to while no script is running.
    define("at", [this](lua_State* lua) {
        const auto outer =
            std::exchange(m_place, {m_mounts.toReal(textAt(lua, 1)), static_cast<int>(lua_tointeger(lua, 2))});
        luaL_checkany(lua, 3);
        lua_remove(lua, 1);
        lua_remove(lua, 1);
        const int results = protect(lua);
        m_place = outer;
        return results;
    });
    // Like `protect`, for what belongs to another screen.
    define("quietly", [this](lua_State* lua) {
        luaL_checkany(lua, 1);
        const bool wasQuiet = std::exchange(m_isQuiet, true);
        const int results = protect(lua);
        m_isQuiet = wasQuiet;
        return results;
    });
    define("frame", [this](lua_State* lua) { return describeFrame(lua); });
    define("identity", lua_gettop);
    define("report", [this](lua_State* lua) {
        constexpr std::array<const char*, 4> names{"error", "warning", "note", nullptr};
        const auto severity = static_cast<Severity>(luaL_checkoption(lua, 1, nullptr, names.data()));
        report(problem(lua, severity, textAt(lua, 2), textAt(lua, 3)));
        return 0;
    });
    // scripts/update-translations finds the texts that are handed to it.
    define("tr", [](lua_State* lua) {
        const QString text = Text::tr(luaL_checkstring(lua, 1));
        lua_pushstring(lua, qUtf8Printable(lua_gettop(lua) > 1 ? text.arg(textAt(lua, 2)) : text));
        return 1;
    });
    define("compile", [this](lua_State* lua) {
        std::size_t size = 0;
        const char* bytes = luaL_checklstring(lua, 1, &size);
        return compileFile(lua, textAt(lua, 2), {bytes, size});
    });
}

void World::define(const std::string& name, Native native)
{
    lua_State* lua = m_sandbox.state();
    lua_rawgeti(lua, LUA_REGISTRYINDEX, m_host);
    pushNative(lua, m_natives.emplace_back(std::move(native)));
    lua_setfield(lua, -2, name.c_str());
    lua_pop(lua, 1);
}

void World::pushNative(lua_State* lua, Native& native)
{
    lua_pushlightuserdata(lua, &native);
    lua_pushlightuserdata(lua, this);
    lua_pushcclosure(lua, callNative, 2);
}

int World::callNative(lua_State* lua)
{
    try {
        return (*static_cast<Native*>(lua_touserdata(lua, lua_upvalueindex(1))))(lua);
    } catch (const Failure& failure) {
        pushValues(lua, {failure.diagnostic().message});
    } catch (const Cancelled&) {
        // The troupe throws it again, once Lua has unwound.
        static_cast<World*>(lua_touserdata(lua, lua_upvalueindex(2)))->m_sandbox.stop();
        lua_pushnil(lua);
    }
    return lua_error(lua);
}

void World::start()
{
    for (const char* name : {"api", "library", "classes", "files", "game", "actors", "kinds", "scrollers", "shapes",
                             "definitions", "play"}) {
        lua_State* lua = m_sandbox.state();
        const bool isCompiled =
            compileFile(lua, QString("=") + name, readFile(QString(":/stand_ins/%1.lua").arg(name))) == 1;
        lua_rawgeti(lua, LUA_REGISTRYINDEX, m_host);
        if (const auto error = isCompiled ? m_sandbox.call(1, 0) : std::string(lua_tostring(lua, -2))) {
            throw Failure("lua-error", QString::fromStdString(*error));
        }
    }
    call("runScripts");
}

bool World::call(const char* name, const QVariantList& arguments)
{
    if (m_sandbox.isSpent()) {
        return false;
    }
    lua_State* lua = m_sandbox.state();
    const int top = lua_gettop(lua);
    lua_checkstack(lua, 4);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, m_host);
    lua_getfield(lua, -1, "protect");
    lua_getfield(lua, -2, name);
    const std::optional<std::string> error = m_sandbox.call(1 + pushValues(lua, arguments), 2);
    const bool isTrue = !error && lua_toboolean(lua, -1);
    lua_settop(lua, top);
    if (error && !std::exchange(m_hasReportedStop, true)) {
        report({Severity::Error, "lua-error", withoutPlaces(QString::fromStdString(*error))});
    }
    return isTrue;
}

/// Like pcall, but an error is reported, as the game reports one and carries on.
int World::protect(lua_State* lua)
{
    luaL_checkany(lua, 1);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, m_handler);
    lua_insert(lua, 1);
    lua_pushvalue(lua, 2); // The call uses up the function, and `memoryProblem` needs it afterwards.
    lua_insert(lua, 2);
    const int status = lua_pcall(lua, lua_gettop(lua) - 3, LUA_MULTRET, 1);
    lua_pushboolean(lua, status == 0 ? 1 : 0);
    lua_replace(lua, 1);
    if (status == 0) {
        lua_remove(lua, 2);
        return lua_gettop(lua);
    }
    const std::optional<Diagnostic> fault = std::exchange(m_fault, std::nullopt);
    if (!m_hasReportedStop) {
        report(fault ? *fault : memoryProblem(lua, 2));
    }
    m_hasReportedStop = m_sandbox.isSpent();
    lua_settop(lua, 1);
    return 1;
}

/// Lua calls no handler when memory runs out, so the nearest place known is the start of the function that was called.
Diagnostic World::memoryProblem(lua_State* lua, int function) const
{
    const QString message =
        Text::tr("Lua: the script needs more memory than the limit of %1 MB.").arg(m_sandbox.allowedMegabytes());
    if (lua_isfunction(lua, function)) {
        lua_Debug called{};
        lua_pushvalue(lua, function);
        lua_getinfo(lua, ">S", &called);
        if (const Frame start = frameAt(called, std::max(called.linedefined, 1)); start.chunk) {
            return {Severity::Error, "lua-error", message, start.chunk->file, start.sourceLine()};
        }
    }
    return problem(lua, Severity::Error, "lua-error", message);
}

/// Runs where an error is raised, while the stack still shows the way there.
int World::noteFault(lua_State* lua)
{
    const QString raised = lua_isstring(lua, 1) ? textAt(lua, 1) : Text::tr("the script raised an error");
    const auto syntax =
        std::ranges::find_if(m_syntaxErrors, [&](const Diagnostic& error) { return raised.endsWith(asRaised(error)); });
    QString message = syntax == m_syntaxErrors.end() ? withoutPlaces(raised) : syntax->message;
    static const QRegularExpression lacksMethod(R"(^attempt to call method '(\w+)' \(a nil value\))");
    const std::string method = lacksMethod.match(message).captured(1).toStdString();
    message = Text::tr("Lua: %1.").arg(message.endsWith('.') || message.endsWith('!') ? message.chopped(1) : message);
    if (const CommandSpec* near = method.empty() ? nullptr : nearestCommand(method, Dialect::Sm5);
        near && near->name != method) {
        message += ' ' + Text::tr("Did you mean “%1”?").arg(QString::fromStdString(near->name));
    }
    m_fault = problem(lua, Severity::Error, "lua-error", message);
    if (syntax != m_syntaxErrors.end() && !syntax->file.isEmpty()) {
        m_fault = {Severity::Error, "lua-syntax", message, syntax->file, syntax->line};
    }
    return 1;
}

void World::report(const Diagnostic& problem)
{
    if (!m_isQuiet || m_sandbox.isSpent()) {
        m_troupe.report(problem);
    }
}

int World::compileFile(lua_State* lua, const QString& name, std::string_view source)
{
    if (isUtf16(source)) {
        throw Failure("utf-16",
                      Text::tr("the game cannot read UTF-16, so save “%1” as UTF-8").arg(name.section('/', -1)));
    }
    if (source.size() > mostChunkBytes) {
        throw Failure("too-large", Text::tr("a script may have at most %1 MB").arg(mostChunkBytes >> 20));
    }
    AssetCache& cache = *m_troupe.production().assets;
    const std::shared_ptr<const CompiledScript> known = cache.compiled(name, source);
    const auto script = known ? known->script : std::make_shared<const Script>(Script::ofFile(source));
    const QString file = name.startsWith('@') ? m_mounts.toReal(name.mid(1)) : QString();
    const bool isLibrary = name.startsWith("@/Themes/") && name.section('/', 3, 3).toLower() == "scripts";
    const int results = compile(lua, name.toStdString(), {script, file, 0, file.toStdString(), isLibrary},
                                known ? std::string_view(known->bytecode) : std::string_view());
    if (!known && results == 1) {
        cache.keep(name, {script, bytecodeOf(lua)});
    }
    return results;
}

int World::compile(lua_State* lua, const std::string& name, Chunk chunk, std::string_view bytecode)
{
    if (m_chunks.size() >= mostChunks && !m_chunks.contains(name)) {
        throw Failure("too-large", Text::tr("a scene may load at most %1 scripts").arg(mostChunks));
    }
    // The space keeps Lua from taking it for bytecode.
    const std::string source = bytecode.empty() ? ' ' + chunk.script->lua() : std::string(bytecode);
    const Chunk* known = &chunk;
    if (!chunk.file.isEmpty() || chunk.line > 0) {
        known = &(m_chunks[name] = std::move(chunk));
    }
    if (m_sandbox.compile(lua, source, name)) {
        return 1;
    }
    static const QRegularExpression place(R"(:(\d+): )");
    const QString message = textAt(lua, -1);
    const Diagnostic error{Severity::Error, "lua-syntax", withoutPlaces(message), known->file,
                           Frame{known, place.match(message).captured(1).toInt()}.sourceLine()};
    if (m_syntaxErrors.size() < mostChunks) {
        m_syntaxErrors.push_back(error);
    }
    return pushValues(lua, {{}, asRaised(error)});
}

int World::Frame::sourceLine() const
{
    return chunk->line > 0 ? chunk->line : chunk->script->lineAt(line).inText;
}

World::Frame World::frameAt(const lua_Debug& function, int line) const
{
    const auto found = m_chunks.find(std::string_view(function.source));
    return found == m_chunks.end() ? Frame() : Frame{&found->second, line};
}

World::Frame World::innermost(lua_State* lua, bool skipsLibraries) const
{
    lua_Debug frame{};
    for (int level = 0; level < deepestLook && lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "Sl", &frame);
        const Frame found = frame.currentline > 0 ? frameAt(frame, frame.currentline) : Frame();
        if (found.chunk && !(skipsLibraries && found.chunk->isLibrary)) {
            return found;
        }
    }
    return {};
}

Origin World::origin(lua_State* lua) const
{
    const Frame frame = innermost(lua, true);
    return frame.chunk
               ? Origin{frame.chunk->command, frame.chunk->script, frame.chunk->script->lineAt(frame.line).statement}
               : Origin();
}

Diagnostic World::problem(lua_State* lua, Severity severity, const QString& code, const QString& message) const
{
    const Frame deepest = innermost(lua, false);
    Frame frame = innermost(lua, true);
    frame = frame.chunk ? frame : deepest;
    if (!frame.chunk) {
        return {severity, code, message, m_place.first, m_place.second};
    }
    const QString within = Text::tr("It arose at line %1 of “%2”.")
                               .arg(deepest.sourceLine())
                               .arg(QFileInfo(deepest.chunk->file).fileName());
    return {severity, code, frame.chunk == deepest.chunk || code != "lua-error" ? message : message + ' ' + within,
            frame.chunk->file, frame.sourceLine()};
}

/// The source and line of the function so many levels above the caller.
int World::describeFrame(lua_State* lua) const
{
    lua_Debug frame{};
    if (lua_getstack(lua, std::clamp(luaL_checkint(lua, 1), 0, deepestLook) + 1, &frame) == 0) {
        return 0;
    }
    lua_getinfo(lua, "Sl", &frame);
    const Frame found = frameAt(frame, frame.currentline);
    return pushValues(lua, {QByteArray(frame.source), found.chunk ? found.sourceLine() : 0});
}

} // namespace footwork::theme
