#pragma once

#include "core/theme/actors/actor.h"

#include <QFlags>

#include <variant>

namespace footwork::theme {

/// The properties that can be dragged in a preview.
enum class Handle { X = 1, Y = 2, ZoomX = 4, ZoomY = 8, Rotation = 16 };
using Handles = QFlags<Handle>;

struct Parameter {
    enum class Kind { Number, Flag, Colour, Word, Text, CommandName, Points, Anything };
    const char* name;
    Kind kind = Kind::Number;
    Handles handles; ///< What follows this number.
    bool isOptional = false;
    /// A word's choices. StepMania 5 also takes each after `prefix`.
    std::vector<std::string_view> words;
    std::string_view prefix;

    /// Of a word, in any case.
    std::optional<std::size_t> indexOf(std::string_view word, Dialect dialect) const;
};

/// Nothing, for an optional argument that was left out. A flag is 0 or 1, and a word is its index.
using Argument = std::variant<std::monostate, double, Rgba, std::string, std::vector<double>>;

/// One command being carried out. Where the engine would stop, the command throws a Failure.
struct Call {
    Actor& actor;
    QSizeF screen;
    std::vector<Argument> arguments;
    /// For where the engine reports an error, and carries on.
    std::function<void(const QString&)> complain;
    std::function<void(const std::string& name)> play;
    std::optional<double> result;

    double number(std::size_t index, double otherwise = 0) const;
    bool flag(std::size_t index) const { return number(index) != 0; }
    std::size_t word(std::size_t index) const { return static_cast<std::size_t>(number(index)); }
    const Rgba& colour(std::size_t index) const { return std::get<Rgba>(arguments.at(index)); }
    const std::string& text(std::size_t index) const { return std::get<std::string>(arguments.at(index)); }
    TweenState& destination() const { return actor.queue.destination(); }
    bool isSm5() const { return actor.dialect == Dialect::Sm5; }
};

/// A set of dialects.
enum class In { Sm39 = 1, Itg = 2, Sm5 = 4, Old = 3, Lua = 6, All = 7 };

enum class Topic { Tweens, Queue, Placement, Colour, Effects, Drawing, Sprites, Texts, Reading };

struct CommandSpec {
    std::string name;
    In dialects;
    std::vector<Parameter> parameters;
    QString help;
    std::function<void(Call&)> apply;
    /// What it sets outright, whether or not a parameter gives the number.
    Handles overwrites;
    /// Of a tween that takes nothing but its time.
    std::optional<Curve> curve;
    Topic topic = Topic::Tweens;

    bool isIn(Dialect dialect) const { return (static_cast<int>(dialects) >> static_cast<int>(dialect) & 1) != 0; }
    /// Whether it sets x or y outright.
    bool places() const { return overwrites.testAnyFlags(Handles(Handle::X) | Handle::Y); }
    /// Such as `zoomto,width,height`.
    QString usage() const;
};

/// Every actor command. It drives evaluation, completion, help, checking and the reference page.
const std::vector<CommandSpec>& commandTable();

/// By the dialect's own rule for case.
const CommandSpec* findCommand(std::string_view name, Dialect dialect);

/// The command that a wrong name was probably meant for.
const CommandSpec* nearestCommand(std::string_view name, Dialect dialect);

/// Says why there is no such command, and what may have been meant.
QString explainUnknownCommand(std::string_view name, Dialect dialect);

std::string lowerCased(std::string_view name);

} // namespace footwork::theme
