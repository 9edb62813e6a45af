#pragma once

#include "core/theme/commands/role.h"
#include "core/theme/commands/stage.h"
#include "core/theme/lua/sandbox.h"

#include <map>

namespace footwork::theme {

/// Runs commands on one actor, as its dialect's engine does.
class Performer {
public:
    explicit Performer(Stage stage);
    Performer(const Performer&) = delete;
    Performer& operator=(const Performer&) = delete;
    ~Performer();

    Role& role() { return m_role; }
    Actor& actor() { return m_role.actor; }
    const std::vector<Complaint>& complaints() const { return m_role.complaints; }

    /// Runs `InitCommand`, in the dialects that have it.
    void open();
    /// Runs a command string, which problems will be put down to `name`.
    void run(const std::string& name, std::string_view text);
    /// Runs the actor's command of that name, if it has one.
    void play(const std::string& name);
    /// Reads a metric's value as a number. In a preview, a function that is not known is taken to give false, or else
    /// 0.
    std::optional<double> number(const std::string& name, std::string_view text);
    /// Compiles a Lua expression without running it.
    void checkSyntax(const std::string& name, std::string_view text);
    /// One update, which runs the commands that were queued for it.
    void update(double seconds);
    /// As many equal updates as it takes for none to be longer than a frame.
    void advance(double seconds);

private:
    static constexpr const char* guardName = "__attempt";
    static constexpr const char* unknownCommand = "unknown-command";
    static constexpr const char* chunkName = "theme";

    void runPlain(const Origin& script);
    void runLua(const Origin& script);
    std::optional<double> perform(const Origin& origin, const CommandSpec& spec, std::vector<Argument> arguments);
    /// In OpenITG, what the Lua after a leading `@` makes of a value.
    std::string expanded(const Origin& origin, std::string_view text);
    /// Pushes the value of a chunk, or complains and returns false.
    bool evaluate(const Origin& origin, const std::string& source);
    void complain(const Origin& origin, Severity severity, const char* code, const QString& message);
    void complainOfLua(const Origin& script, const std::string& error);

    // The actor and the globals as Lua sees them, in performer_lua.cpp.
    Sandbox& sandbox();
    /// The statement that Lua is running.
    Origin running(lua_State* lua) const;
    /// Pushes what the theme's scripts have added to actors under that name, or returns false.
    bool pushThemeMethod(lua_State* lua) const;
    int missMethod(lua_State* lua, std::string_view name);
    static int findMethod(lua_State* lua);
    static int callMethod(lua_State* lua);
    static int missName(lua_State* lua);
    static int attempt(lua_State* lua);

    Stage m_stage;
    Role m_role;
    std::map<std::pair<std::string, std::string>, std::shared_ptr<const Script>> m_scripts; ///< By name and text.
    std::vector<Origin> m_running;                                                          ///< The innermost last.
    /// What stopped the Lua that is unwinding, when it is better told than by Lua's own message.
    std::optional<std::pair<Origin, Diagnostic>> m_cause;
    bool m_missedName = false;
    bool m_hasStopped = false; ///< The game would have quit or hung.
    std::optional<Sandbox> m_ownSandbox;
    Sandbox* m_sandbox = nullptr;
    Performer** m_handle = nullptr; ///< How Lua knows this performer, which the theme's scripts may outlive.
    bool m_usedScripts = false;
    // Places in Lua's registry: the actor, its globals, and what stands in for the table that some commands get.
    int m_globals = 0;
    int m_self = 0;
    int m_parameters = 0;
    std::optional<int> m_standIn; ///< Likewise, of what unknown names give while a number is guessed.
};

} // namespace footwork::theme
