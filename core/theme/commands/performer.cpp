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

/// Source for a value whose every field is itself, and which can be called.
std::string standInGiving(const std::string& result)
{
    return "return setmetatable({}, {__index = function(t) return t end, __call = function() return " + result +
           " end})";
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
    complain(script.onLine(line), isDoubtful ? Severity::Warning : Severity::Error, "lua-error",
             Text::tr("Lua: %1.").arg(read.message));
}

} // namespace footwork::theme
