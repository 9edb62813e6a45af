#include "core/theme/choices.h"

#include "core/text/numbers.h"
#include "core/text/shown.h"
#include "core/text/text.h"
#include "core/text/views.h"
#include "core/theme/checks/finding.h"
#include "core/theme/commands/command_table.h"
#include "core/theme/lua/sandbox.h"
#include "core/theme/lua/tokens.h"

namespace footwork::theme {
namespace {

constexpr std::size_t mostChoices = 500;
constexpr std::string_view scripted = "…";

bool has(const Words& words, std::string_view word)
{
    return std::ranges::count(words, lowerCased(word)) > 0;
}

QString quotable(std::string_view bytes)
{
    return shown(bytes.substr(0, 200));
}

QString titled(std::string_view word)
{
    const QString text = quotable(word);
    return text.left(1).toUpper() + text.mid(1);
}

QString listed(const Words& words)
{
    QStringList texts;
    std::ranges::transform(words, std::back_inserter(texts), shown);
    return texts.join(", ");
}

std::optional<std::string> literalOf(std::string_view token)
{
    // Nearly all are plain, and need no interpreter.
    const std::optional<std::string_view> plain = plainString(token);
    return plain ? std::string(*plain) : Sandbox().evaluateText(token);
}

/// The text that the game reads from a value, and whether all of it is known.
std::pair<std::string, bool> textOf(std::string_view value, Dialect dialect)
{
    if (dialect != Dialect::Sm5) {
        const bool isLua = dialect == Dialect::Itg && value.starts_with('@');
        return {std::string(isLua ? scripted : value), !isLua};
    }
    std::string text;
    const std::vector<Token> tokens = tokenize(value);
    for (std::size_t index = 0; index < tokens.size(); index += 2) {
        const std::string_view word = tokens[index].text;
        const bool isJoined = index + 1 == tokens.size() || tokens[index + 1].text == ".." ||
                              (tokens[index + 1].text == ";" && index + 2 == tokens.size());
        const std::optional<std::string> piece =
            tokens[index].kind != Token::Kind::Name && isJoined ? literalOf(word) : std::nullopt;
        if (!piece) {
            return {text + std::string(scripted), false};
        }
        text += *piece;
    }
    return {text, true};
}

/// Reads the choices of one group.
class Reader {
public:
    Reader(const Theme& theme, std::string_view group) : m_theme(theme), m_group(group) {}

    Choices readNamed(const Definition& names) const
    {
        const auto [text, isKnown] = textOf(names.metric->value, m_theme.dialect());
        Choices choices{ChoiceForm::Named, {}, !isKnown || text.starts_with("lua,")};
        for (const std::string_view name : choices.isScripted ? Pieces() : split(text, ',')) {
            if (choices.list.size() < mostChoices) {
                choices.list.push_back(named(names, name, choices.list.size()));
            }
        }
        return choices;
    }

    Choices readTyped(const Definition& type, std::string_view game) const
    {
        const int number = readInteger(type.metric->value);
        Choices choices{static_cast<ChoiceForm>(std::clamp(number, 0, 3))};
        const std::optional<Definition> list = m_theme.find(m_group, "Choices");
        if (number < 0 || number > 3) {
            choices.problems = {
                fault(type, {}, Text::tr("ChoicesType is 0 for styles, 1 for difficulties or 2 for modes."))};
        } else if (!choices.isEditable()) {
            const bool areGames = choices.form == ChoiceForm::Games;
            for (const std::string_view name : areGames ? earlyGames() : earlyStyles(game)) {
                choices.list.push_back(
                    {std::string(name), {}, false, titled(name), areGames ? QString() : quotable(game)});
            }
            if (areGames) {
                choices.problems = {fault(type, {}, Text::tr("The game never had ChoicesType 3, a list of games."))};
            }
        } else if (!list || split(list->metric->value, ',').empty()) {
            choices.problems = {fault(list.value_or(type), {}, Text::tr("This ChoicesType needs a list in Choices."))};
        } else {
            for (const std::string_view name : split(list->metric->value, ',')) {
                if (choices.list.size() < mostChoices) {
                    choices.list.push_back(choices.form == ChoiceForm::Modes ? mode(*list, name)
                                                                             : difficulty(*list, name));
                }
            }
        }
        return choices;
    }

private:
    /// At `word`, where the value has it.
    static Diagnostic fault(const Definition& where, std::string_view word, const QString& message,
                            Severity severity = Severity::Error)
    {
        const std::string_view value = where.metric->value;
        const bool isView =
            std::less_equal()(value.data(), word.data()) && std::less()(word.data(), value.data() + value.size());
        const std::size_t found = isView ? spanOf(word, value).begin : value.find(word);
        const std::size_t start = found < value.size() ? found : 0;
        const Span span = where.file->fileSpan(*where.metric, {start, start});
        return findingAt(*where.file, span, severity, "invalid-choice", message).diagnostic;
    }

    static void require(Choice& choice, const Definition& where, std::string_view word, const Words& valid,
                        const QString& complaint, const Words& offered)
    {
        if (!has(valid, word)) {
            const QString advice = has(valid, trim(word.substr(0, word.find("//"))))
                                       ? Text::tr("Spaces and comments are part of it.")
                                       : Text::tr("Use one of: %1.").arg(listed(offered));
            choice.problems.push_back(fault(where, word, complaint.arg(quotable(word)) + ' ' + advice));
        }
    }

    static Choice difficulty(const Definition& list, std::string_view name)
    {
        Choice choice{std::string(name), {}, false, titled(name)};
        Words offered = earlyDifficulties();
        Words valid = earlyDifficultiesAndAliases();
        for (const std::string_view playMode : earlyPlayModes()) {
            offered.push_back(playMode);
            valid.push_back(playMode);
        }
        require(choice, list, name, valid, Text::tr("“%1” is no difficulty or play mode."), offered);
        if (choice.problems.empty()) {
            const QString word = quotable(lowerCased(name));
            choice.meaning = has(earlyPlayModes(), name) ? word + " · medium" : "arcade · " + word;
        }
        return choice;
    }

    static Choice mode(const Definition& list, std::string_view name)
    {
        Choice choice{std::string(name), {}, false, quotable(name)};
        const Pieces parts = split(name, '-');
        if (parts.size() != 3) {
            choice.problems = {fault(list, name,
                                     Text::tr("“%1” must be a style, a play mode and a difficulty, such as "
                                              "versus-arcade-medium.")
                                         .arg(quotable(name)))};
            return choice;
        }
        choice.title = titled(parts[0]) + ' ' + titled(parts[1]);
        choice.meaning = quotable(lowerCased(parts[2]));
        require(choice, list, parts[0], anyStyles(), Text::tr("“%1” is no style."), earlyStyles("dance"));
        require(choice, list, parts[1], earlyPlayModes(), Text::tr("“%1” is no play mode."), earlyPlayModes());
        require(choice, list, parts[2], earlyDifficultiesAndAliases(), Text::tr("“%1” is no difficulty."),
                earlyDifficulties());
        return choice;
    }

    Choice named(const Definition& names, std::string_view name, std::size_t index) const
    {
        Choice choice{std::string(name), {}, false, quotable(name)};
        const std::optional<Definition> found = m_theme.find(m_group, "Choice" + choice.name);
        if (!found) {
            choice.problems = {fault(names, name,
                                     Text::tr("[%1] lists the choice “%2”, but has no metric “Choice%2”.")
                                         .arg(quotable(m_group), quotable(name)))};
            return choice;
        }
        const auto [text, isKnown] = textOf(found->metric->value, m_theme.dialect());
        choice.commands = text;
        choice.isScripted = !isKnown;
        QStringList effects;
        for (const std::string_view command : split(text, ';')) {
            readCommand(choice, *found, command, effects);
        }
        if (const auto next = m_theme.value(m_group, "NextScreen" + std::to_string(index + 1));
            next && m_theme.dialect() == Dialect::Sm39) {
            effects += "→ " + quotable(*next);
        }
        choice.meaning = effects.join(" · ");
        return choice;
    }

    void readCommand(Choice& choice, const Definition& where, std::string_view command, QStringList& effects) const
    {
        const Dialect dialect = m_theme.dialect();
        const std::string_view written = command.substr(0, command.find(','));
        const std::string verb = lowerCased(dialect == Dialect::Sm39 ? written : trim(written));
        const std::string_view argument = command.substr(std::min(written.size() + 1, command.size()));
        if (verb.empty() || contains(verb, scripted)) {
            return;
        }
        if (!has(gameCommands(dialect), verb)) {
            // OpenITG has operator actions besides, which differ between its versions.
            choice.problems.push_back(fault(
                where, written,
                Text::tr("A choice in %1 has no game command “%2”.").arg(dialectTitle(dialect), quotable(written)),
                dialect == Dialect::Itg ? Severity::Note : Severity::Error));
        } else if (const Words valid = gameCommandArguments(verb, dialect);
                   !valid.empty() && !contains(argument, scripted)) {
            require(choice, where, argument, valid, Text::tr("“%2” is no %1.").arg(quotable(verb)),
                    verb == "style" ? earlyStyles("dance") : valid);
            effects += quotable(argument);
        } else if (verb == "name" || verb == "text") {
            choice.title = titled(argument);
        } else if (verb == "screen") {
            effects += "→ " + quotable(argument);
        } else if (!argument.empty() && verb != "setenv") {
            effects += quotable(argument);
        }
    }

    const Theme& m_theme;
    std::string_view m_group;
};

} // namespace

std::vector<std::string> Choices::names() const
{
    std::vector<std::string> all;
    std::ranges::transform(list, std::back_inserter(all), &Choice::name);
    return all;
}

std::optional<Choices> choicesOf(const Theme& theme, std::string_view group, std::string_view game)
{
    const std::optional<Definition> type =
        theme.dialect() == Dialect::Sm39 ? theme.find(group, "ChoicesType") : std::nullopt;
    const std::optional<Definition> names = theme.find(group, "ChoiceNames");
    if (!type && !names) {
        return std::nullopt;
    }
    // No game reads both, so the one that this theme writes is the one that is meant.
    const bool isTyped = type && (!names || (type->layer < names->layer));
    Choices choices = isTyped ? Reader(theme, group).readTyped(*type, game) : Reader(theme, group).readNamed(*names);
    for (const Choice& choice : choices.list) {
        choices.problems.insert(choices.problems.end(), choice.problems.begin(), choice.problems.end());
    }
    return choices;
}

} // namespace footwork::theme
