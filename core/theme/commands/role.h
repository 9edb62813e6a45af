#pragma once

#include "core/text/diagnostic.h"
#include "core/theme/commands/script.h"

namespace footwork::theme {

/// The longest update, in seconds: a frame of the game.
constexpr double frameTime = 1.0 / 60;

/// Where a command is written.
struct Origin {
    std::string name;                     ///< Of the actor's command, such as "On", or "X" for that metric.
    std::shared_ptr<const Script> script; ///< Null for a value that is no command.
    const Statement* statement = nullptr; ///< Null for the script as a whole.

    /// With the statement at a line of the script's Lua, if that has one.
    Origin onLine(int line) const;
};

/// An error is what the engine complains of. The rest is advice.
struct Complaint {
    Severity severity;
    const char* code;
    QString message;
    std::string name; ///< As in Origin.
    Span span;        ///< In that value.
};

/// A command that was carried out.
struct Deed {
    Origin origin;
    const CommandSpec* spec;
    /// The last tween before and after it. Those between are its own, and its setters wrote to the latter.
    Range<int> tweens;
};

/// A tween, where it falls in a take.
struct Step {
    Range<Seconds> time;
    Curve curve;
    Origin origin;

    bool isSleep() const { return origin.statement->spec->name == "sleep"; }
};

/// An actor, and what has happened to it so far.
struct Role {
    explicit Role(Actor start) : actor(std::move(start)) {}

    Actor actor;
    std::vector<Deed> deeds; ///< The first several thousand.
    std::vector<Step> steps; ///< Likewise, timed by the actor's age.
    std::vector<Complaint> complaints;
    /// Goes up whenever anything but time changes the actor.
    std::size_t changes = 0;
    bool keepsDeeds = true;
    double rate = 1; ///< Of its time and its children's.
    /// For x and y: whether neither a metric nor a command places it, and whether its metric gives no number.
    std::array<bool, 2> isCentred{};
    std::array<bool, 2> isUnreadable{};

    /// The call must be on this actor.
    void perform(const Origin& origin, const CommandSpec& spec, Call& call);
    /// False if queued commands kept it from ending.
    bool update(double seconds, const std::function<void(const std::string& cue)>& runCue);
};

} // namespace footwork::theme
