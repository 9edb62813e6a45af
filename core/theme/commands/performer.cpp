#include "core/theme/commands/performer.h"

#include "core/text/numbers.h"
#include "core/text/text.h"
#include "core/text/views.h"
#include "core/theme/commands/arguments.h"
#include "core/theme/lua/globals.h"
#include "core/theme/lua/lua_error.h"
#include "core/theme/lua/tokens.h"

#include <lua.hpp>

#include <cmath>

namespace footwork::theme {
namespace {

constexpr std::size_t deepestPlay = 50;
constexpr std::size_t mostComplaints = 50;
constexpr const char* guardName = "__attempt";
constexpr const char* unknownCommand = "unknown-command";
constexpr const char* chunkName = "theme";

Performer& performerOf(lua_State* lua)
{
    Performer* performer = *static_cast<Performer**>(lua_touserdata(lua, lua_upvalueindex(1)));
    if (!performer) {
        luaL_error(lua, "this actor is gone");
    }
    return *performer;
}

/// Source for a value whose every field is itself, and which can be called.
std::string standInGiving(const std::string& result)
{
    return "return setmetatable({}, {__index = function(t) return t end, __call = function() return " + result +
           " end})";
}

int returnSelf(lua_State* lua)
{
    lua_settop(lua, 1);
    return 1;
}

Origin onLine(Origin script, int line)
{
    if (const Statement* statement = script.script ? script.script->lineAt(line).statement : nullptr) {
        script.statement = statement;
    }
    return script;
}

} // namespace

Performer::Performer(Stage stage) : m_stage(std::move(stage)), m_role({m_stage.dialect, m_stage.actorSize})
{
    if (m_stage.isText && m_stage.dialect != Dialect::Sm5) {
        actor().look.shadow = {4, 4};
    }
}

Performer::~Performer()
{
    if (m_handle) {
        *m_handle = nullptr;
    }
}

void Performer::open()
{
    if (m_stage.dialect != Dialect::Sm39) {
        play("Init");
    }
}

void Performer::run(const std::string& name, std::string_view text)
{
    if (m_hasStopped) {
        return;
    }
    if (m_running.size() >= deepestPlay) {
        complain(m_running.back(), Severity::Error, "endless", Text::tr("These commands play one another for ever."));
        m_hasStopped = true;
        return;
    }
    const std::string source = expanded({name}, text);
    std::shared_ptr<const Script>& script = m_scripts[{name, source}];
    if (!script) {
        script = std::make_shared<const Script>(source, m_stage.dialect);
    }
    const Origin origin{name, script};
    if (m_stage.dialect == Dialect::Sm39) {
        runPlain(origin);
    } else if (!source.empty()) {
        runLua(origin);
    }
}

void Performer::play(const std::string& name)
{
    if (const std::optional<std::string> text = m_stage.command ? m_stage.command(name) : std::nullopt) {
        run(name, *text);
    }
}

std::optional<double> Performer::number(const std::string& name, std::string_view text)
{
    if (m_stage.dialect == Dialect::Sm39) {
        return readNumber(text);
    }
    const std::string source = "return " + std::string(numberExpression(expanded({name}, text), m_stage.dialect));
    lua_State* lua = sandbox().state();
    bool isRead = evaluate({name}, source);
    for (const char* guess : {"false", "0"}) {
        if (!isRead && m_stage.skipsUnknownNames && evaluate({name}, standInGiving(guess))) {
            m_standIn = luaL_ref(lua, LUA_REGISTRYINDEX);
            isRead = evaluate({name}, source);
            m_standIn.reset();
        }
    }
    if (!isRead) {
        return std::nullopt;
    }
    const double value = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    return value;
}

void Performer::checkSyntax(const std::string& name, std::string_view text)
{
    const Script expression('%' + std::string(numberExpression(text, m_stage.dialect)), m_stage.dialect);
    if (const std::optional<std::string> error = sandbox().load(expression.lua(), chunkName)) {
        complainOfLua({name}, *error);
    } else {
        lua_pop(sandbox().state(), 1);
    }
}

void Performer::update(double seconds)
{
    const auto runCue = [this](const std::string& cue) {
        if (m_stage.dialect == Dialect::Sm39) {
            run("queuecommand", cue);
        } else {
            play(cue);
        }
    };
    if (!m_role.update(seconds, runCue)) {
        complain(m_role.deeds.empty() ? Origin() : m_role.deeds.back().origin, Severity::Error, "endless",
                 Text::tr("Commands queue one another with no time between, which freezes the game."));
        m_hasStopped = true;
        actor().queue.stop();
    }
}

void Performer::advance(double seconds)
{
    const auto count = static_cast<long>(std::ceil(seconds / frameTime));
    for (long done = 0; done < count; ++done) {
        update(seconds / static_cast<double>(count));
    }
}

void Performer::runPlain(const Origin& script)
{
    for (const Statement& statement : script.script->statements) {
        const Origin origin{script.name, script.script, &statement};
        if (!statement.spec) {
            complain(origin, Severity::Error, unknownCommand,
                     explainUnknownCommand(script.script->part(statement.name), m_stage.dialect));
            continue;
        }
        try {
            const auto miscount = [&](const QString& why) { complain(origin, Severity::Error, "wrong-argument", why); };
            perform(origin, *statement.spec, readPlainArguments(*script.script, statement, miscount));
        } catch (const Failure& failure) {
            complain(origin, Severity::Error, "wrong-argument", failure.diagnostic().message);
            return;
        }
        for (std::size_t i = 0; i < std::min(statement.arguments.size(), statement.spec->parameters.size()); ++i) {
            if (statement.spec->parameters[i].kind == Parameter::Kind::Number &&
                !readNumberPrefix(script.script->part(statement.arguments[i])).value) {
                complain(origin, Severity::Warning, "not-a-number",
                         Text::tr("StepMania 3.9 reads a value that does not start with a number as 0."));
            }
        }
    }
}

void Performer::runLua(const Origin& script)
{
    if (!evaluate(script, script.script->lua(m_stage.skipsUnknownNames ? guardName : ""))) {
        return;
    }
    lua_State* lua = sandbox().state();
    lua_rawgeti(lua, LUA_REGISTRYINDEX, m_self);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, m_parameters);
    m_running.push_back(script);
    if (const std::optional<std::string> error = sandbox().call(2, 0)) {
        complainOfLua(script, *error);
    }
    m_running.pop_back();
}

std::optional<double> Performer::perform(const Origin& origin, const CommandSpec& spec, std::vector<Argument> arguments)
{
    Call call{actor(), m_stage.screen, std::move(arguments),
              [&](const QString& why) { complain(origin, Severity::Error, "wrong-argument", why); },
              [this](const std::string& name) { play(name); }};
    m_role.perform(origin, spec, call);
    return call.result;
}

std::string Performer::expanded(const Origin& origin, std::string_view text)
{
    if (m_stage.dialect != Dialect::Itg || !text.starts_with('@')) {
        return std::string(text);
    }
    if (!evaluate(origin, "return " + std::string(text.substr(1)))) {
        return {};
    }
    lua_State* lua = sandbox().state();
    std::string result = lua_isstring(lua, -1) ? lua_tostring(lua, -1) : "";
    lua_pop(lua, 1);
    return result;
}

bool Performer::evaluate(const Origin& origin, const std::string& source)
{
    if (m_stage.dialect == Dialect::Itg &&
        std::ranges::any_of(tokenize(source), [](const Token& t) { return t.text == "%" || t.text == "#"; })) {
        complain(origin, Severity::Error, "lua-error", Text::tr("OpenITG's Lua has no % or # operator."));
        return false;
    }
    m_missedName = false;
    m_usedScripts = false;
    m_running.push_back(origin);
    std::optional<std::string> error = sandbox().load(source, chunkName);
    if (!error) {
        lua_rawgeti(sandbox().state(), LUA_REGISTRYINDEX, m_globals);
        lua_setfenv(sandbox().state(), -2);
        error = sandbox().call(0, 1);
    }
    m_running.pop_back();
    if (error) {
        complainOfLua(origin, *error);
    }
    return !error;
}

void Performer::complain(const Origin& origin, Severity severity, const char* code, const QString& message)
{
    const Span span = origin.statement ? origin.statement->whole : Span{0, std::string::npos};
    const auto isSame = [&](const Complaint& c) {
        return c.name == origin.name && c.span == span && c.message == message;
    };
    if ((m_role.complaints.size() < mostComplaints || severity == Severity::Error) &&
        m_role.complaints.size() < 2 * mostComplaints && std::ranges::none_of(m_role.complaints, isSame)) {
        m_role.complaints.push_back({severity, code, message, origin.name, span});
    }
}

void Performer::complainOfLua(const Origin& script, const std::string& error)
{
    const auto cause = std::exchange(m_cause, std::nullopt);
    m_hasStopped = m_hasStopped || sandbox().isSpent();
    if (std::exchange(m_missedName, false) && m_stage.skipsUnknownNames && !m_hasStopped) {
        return;
    }
    if (cause && !m_hasStopped) {
        complain(cause->first, Severity::Error,
                 cause->second.code == unknownCommand ? unknownCommand : "wrong-argument", cause->second.message);
        return;
    }
    const LuaError read(QString::fromStdString(error));
    const int line = read.chunk == chunkName ? read.line : 0;
    // The stand-ins for the game may be at fault.
    const bool isDoubtful = std::exchange(m_usedScripts, false) && !m_hasStopped;
    complain(onLine(script, line), isDoubtful ? Severity::Warning : Severity::Error, "lua-error",
             Text::tr("Lua: %1.").arg(read.message));
}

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
            return onLine(m_running.back(), frame.currentline);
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
