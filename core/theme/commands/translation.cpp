#include "core/theme/commands/translation.h"

#include "core/text/numbers.h"
#include "core/text/shown.h"
#include "core/text/text.h"
#include "core/text/views.h"
#include "core/theme/commands/argument_translation.h"
#include "core/theme/commands/concatenation.h"
#include "core/theme/commands/performer.h"
#include "core/theme/lua/tokens.h"

#include <set>

namespace footwork::theme {
namespace {

/// A command in terms of others, for a game that lacks it. `$1` and `$2` are its arguments, and it is in the dialect
/// of the command.
struct Substitute {
    std::string_view name;
    std::string_view commands;
    /// Only when the one argument is this.
    std::optional<double> when;
    bool isExact = true;
};

constexpr std::array<Substitute, 23> substitutes{{
    {"xoffset", "addx,$1"},
    {"yoffset", "addy,$1"},
    {"xy", "x,$1;y,$2"},
    {"Center", "x,SCREEN_CENTER_X;y,SCREEN_CENTER_Y"},
    {"CenterX", "x,SCREEN_CENTER_X"},
    {"CenterY", "y,SCREEN_CENTER_Y"},
    {"FullScreen", "stretchto,0,0,SCREEN_WIDTH,SCREEN_HEIGHT"},
    {"zoomto", "zoomtowidth,$1;zoomtoheight,$2"},
    {"align", "halign,$1;valign,$2"},
    {"halign", "horizalign,left", 0},
    {"halign", "horizalign,center", 0.5},
    {"halign", "horizalign,right", 1},
    {"valign", "vertalign,top", 0},
    {"valign", "vertalign,middle", 0.5},
    {"valign", "vertalign,bottom", 1},
    {"additiveblend", "blend,normal", 0},
    {"additiveblend", "blend,add", 1},
    {"smooth", "linear,$1", {}, false},
    {"drop", "bounceend,$1", {}, false},
    {"ease", "linear,$1", {}, false},
    {"bezier", "linear,$1", {}, false},
    {"tween", "linear,$1", {}, false},
    {"diffuseramp", "diffuseshift", {}, false},
}};

/// Whether a function does nothing but call its actor, one command after another.
bool isStraight(const Script& script)
{
    std::string rest = script.text;
    for (const Statement& statement : script.statements) {
        rest.replace(statement.whole.begin, statement.whole.length(), statement.whole.length(), ' ');
    }
    constexpr std::array<std::string_view, 9> frame{"%", "function", "cmd", "self", "end", "(", ")", ":", ";"};
    const auto isNested = [](const Statement& a, const Statement& b) { return b.whole.begin < a.whole.end; };
    return std::ranges::adjacent_find(script.statements, isNested) == script.statements.end() &&
           std::ranges::all_of(tokenize(rest),
                               [&](const Token& token) { return std::ranges::count(frame, token.text) > 0; });
}

class Translator {
public:
    Translator(Dialect from, Dialect to, Translation& result) : m_from(from), m_to(to), m_result(result) {}

    void addAll(const Script& script)
    {
        for (const Statement& statement : script.statements) {
            try {
                add(script, statement);
            } catch (const Failure& failure) {
                m_result.losses += Text::tr("“%1” is left out: %2")
                                       .arg(shown(trim(script.part(statement.name))), failure.diagnostic().message);
            }
        }
    }

private:
    void add(const Script& script, const Statement& statement)
    {
        if (!statement.spec) {
            throw Failure("lost", explainUnknownCommand(script.part(statement.name), m_from));
        }
        const CommandSpec& spec = *statement.spec;
        ArgumentTranslation arguments(script, statement, m_to, m_result.losses);
        if (spec.name == "hidden" || spec.name == "visible") {
            // StepMania 5's `hidden` hides whatever it is given.
            const bool shows =
                spec.name == "visible" ? arguments.value() != 0 : m_from != Dialect::Sm5 && arguments.value() == 0;
            const std::array<const char*, 3> spellings = shows ? std::array{"hidden,0", "hidden,0", "visible,true"}
                                                               : std::array{"hidden,1", "hidden,1", "visible,false"};
            append(spellings.at(static_cast<std::size_t>(m_to)));
        } else if (const CommandSpec* same = findCommand(spec.name, m_to)) {
            append(spec.name + arguments.spelledFor(*same));
        } else {
            substitute(script, statement, arguments);
        }
    }

    void substitute(const Script& script, const Statement& statement, ArgumentTranslation& arguments)
    {
        const auto found = std::ranges::find_if(substitutes, [&](const Substitute& s) {
            return s.name == statement.spec->name && (!s.when || s.when == arguments.value());
        });
        if (found == substitutes.end()) {
            throw Failure("lost", Text::tr("%1 has nothing like it.").arg(dialectTitle(m_to)));
        }
        QByteArray commands = QByteArrayView(found->commands).toByteArray();
        for (std::size_t index = 0; index < statement.arguments.size(); ++index) {
            commands.replace('$' + QByteArray::number(index + 1),
                             QByteArrayView(script.part(statement.arguments[index])));
        }
        if (!found->isExact) {
            m_result.losses +=
                Text::tr("%1 has no “%2”; “%3” is the nearest.")
                    .arg(dialectTitle(m_to), shown(found->name), shown(split(found->commands, ',').front()));
        }
        addAll(Script(commands.toStdString(), m_from));
    }

    void append(const std::string& command) { m_result.text += (m_result.text.empty() ? "" : ";") + command; }

    Dialect m_from;
    Dialect m_to;
    Translation& m_result;
};

bool looksAlike(const Pose& a, const Pose& b)
{
    const auto isNear = [](const auto& one, const auto& other, double tolerance) {
        return std::ranges::equal(one, other, [&](double x, double y) { return std::abs(x - y) <= tolerance; });
    };
    return isNear(a.state.position, b.state.position, 1) && isNear(a.state.rotation, b.state.rotation, 1) &&
           isNear(std::span(a.state.zoom).first(2), std::span(b.state.zoom).first(2), 0.01) &&
           isNear(a.state.diffuse.front(), b.state.diffuse.front(), 0.01) && isNear(a.state.glow, b.state.glow, 0.01) &&
           a.look.isVisible == b.look.isVisible;
}

/// What goes wrong when both are played side by side, or nothing.
QString differenceInPlay(const std::string& text, Dialect from, const std::string& translated, Dialect to)
{
    Performer original({.dialect = from, .skipsUnknownNames = true});
    Performer copy({.dialect = to, .skipsUnknownNames = true});
    original.run({}, text);
    copy.run({}, translated);
    if (const auto fault = std::ranges::find(copy.complaints(), Severity::Error, &Complaint::severity);
        fault != copy.complaints().end()) {
        return Text::tr("It fails in %1. %2").arg(dialectTitle(to), fault->message);
    }
    if (involvesChance(text)) {
        return {};
    }
    // Off the round times at which commands jump.
    constexpr double interval = 0.0437;
    const auto steps = static_cast<int>((std::min(original.actor().timeLeft(), 60.0) + 1) / interval);
    for (int step = 1; step <= steps; ++step) {
        original.advance(interval);
        copy.advance(interval);
        if (!looksAlike(original.actor().pose(), copy.actor().pose())) {
            return Text::tr("It looks different in %1, first after %2 s.")
                .arg(dialectTitle(to), showNumber(step * interval, 2));
        }
    }
    return {};
}

/// The curves and effects that both games have under one name, but play differently.
QStringList falseFriendsIn(const Script& script, Dialect to)
{
    QStringList notes;
    std::set<const CommandSpec*> tried;
    for (const Statement& statement : script.statements) {
        const CommandSpec* spec = statement.spec;
        const bool moves = spec && (spec->curve || (spec->topic == Topic::Effects && spec->parameters.empty()));
        if (!moves || !findCommand(spec->name, to) || !tried.insert(spec).second) {
            continue;
        }
        const std::string probe = spec->name + (spec->curve ? ",1;x,640" : "");
        if (!differenceInPlay(probe, script.dialect, probe, to).isEmpty()) {
            notes += Text::tr("“%1” does not play quite the same in %2.").arg(shown(spec->name), dialectTitle(to));
        }
    }
    return notes;
}

} // namespace

Translation translateCommands(const std::string& text, Dialect from, Dialect to)
{
    if (from == to) {
        return {text};
    }
    const std::string commands = from == Dialect::Itg ? unfoldConcatenation(text).value_or(text) : text;
    const Script script(commands, from);
    Translation result;
    if (commands.starts_with('@') || (script.isFunction() && !isStraight(script))) {
        if (to == Dialect::Sm39 || commands.starts_with('@')) {
            return {{}, {Text::tr("It is a Lua program, which %1 cannot run here.").arg(dialectTitle(to))}};
        }
        result = {commands, {Text::tr("It is a Lua program, and is left as it is.")}};
    } else {
        Translator(from, to, result).addAll(script);
    }
    if (const QString difference = differenceInPlay(commands, from, result.text, to); !difference.isEmpty()) {
        result.losses += difference;
        result.losses += falseFriendsIn(script, to);
    }
    result.losses.removeDuplicates();
    return result;
}

} // namespace footwork::theme
