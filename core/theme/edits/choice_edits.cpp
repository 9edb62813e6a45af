#include "core/theme/edits/choice_edits.h"

#include "core/text/difference.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "core/text/views.h"
#include "core/theme/commands/command_table.h"
#include "core/theme/edits/number_edits.h"

namespace footwork::theme {
namespace {

Theme having(const Theme& theme, std::string_view text)
{
    return Theme(std::make_shared<const MetricsFile>(theme.file(), differenceOf(theme.file().text(), text)), &theme);
}

std::string withMetric(const Theme& theme, std::string_view group, std::string_view name, std::string_view value)
{
    const std::optional<Splice> splice =
        theme.value(group, name) == value ? std::nullopt : settingMetric(theme.file(), group, name, value);
    return splice ? applySplices(theme.file().text(), {*splice}) : theme.file().text();
}

std::string withoutMetric(const Theme& theme, std::string_view group, std::string_view name)
{
    const std::string& text = theme.file().text();
    std::vector<Splice> cuts;
    for (const Metric& metric : theme.file().metrics()) {
        if (metric.group == group && metric.name == name) {
            const std::size_t lineBreak = text.at(metric.line.begin - 2) == '\r' ? 2 : 1;
            cuts.push_back({{metric.line.begin - lineBreak, metric.line.end}, ""});
        }
    }
    return applySplices(text, std::move(cuts));
}

/// The value from which the game reads this text.
std::string valueFor(std::string_view text, Dialect dialect)
{
    if (dialect == Dialect::Itg && text.starts_with('@')) {
        throw Failure("invalid-choice",
                      Text::tr("OpenITG would run what follows the @ as Lua. Type that in the text."));
    }
    QByteArray bytes = QByteArrayView(text).toByteArray();
    return dialect == Dialect::Sm5 ? '"' + bytes.replace('\\', "\\\\").replace('"', "\\\"").toStdString() + '"'
                                   : std::string(text);
}

Choices editableChoices(const Theme& theme, std::string_view group)
{
    std::optional<Choices> choices = choicesOf(theme, group);
    if (!choices || !choices->isEditable()) {
        throw Failure("not-editable", Text::tr("The game or a script makes this list."));
    }
    return std::move(*choices);
}

std::string unlistedName(const Theme& theme, std::string_view group, const Choices& choices)
{
    std::vector<std::string> candidates;
    for (const std::string_view playMode : earlyPlayModes()) {
        if (choices.form == ChoiceForm::Modes) {
            for (const std::string_view style : earlyStyles("dance")) {
                candidates.push_back(std::string(style) + '-' + std::string(playMode) + "-medium");
            }
        } else if (playMode == "arcade") {
            std::ranges::transform(earlyDifficulties(), std::back_inserter(candidates),
                                   [](std::string_view word) { return std::string(word); });
        } else {
            candidates.emplace_back(playMode);
        }
    }
    const auto isFree = [&](const std::string& name) {
        return std::ranges::none_of(choices.list, [&](const Choice& c) { return lowerCased(c.name) == name; });
    };
    if (choices.form != ChoiceForm::Named) {
        const auto found = std::ranges::find_if(candidates, isFree);
        return found == candidates.end() ? candidates.front() : *found;
    }
    std::size_t number = choices.list.size() + 1;
    while (!isFree(std::to_string(number)) || theme.find(group, "Choice" + std::to_string(number))) {
        ++number;
    }
    return std::to_string(number);
}

/// StepMania 5 knows a choice by its `name` command, and only without one by its name in the list.
bool isDefaultByListedName(const Theme& theme, std::string_view group, const Choice& choice)
{
    const std::string_view value = trim(theme.value(group, "DefaultChoice").value_or(""));
    const auto isNaming = [](std::string_view command) {
        return lowerCased(trim(command.substr(0, command.find(',')))) == "name";
    };
    return theme.dialect() == Dialect::Sm5 &&
           (value == valueFor(choice.name, Dialect::Sm5) || value == '\'' + choice.name + '\'') &&
           std::ranges::none_of(split(choice.commands, ';'), isNaming);
}

} // namespace

std::string withChoiceForm(const Theme& theme, std::string_view group, ChoiceForm form)
{
    if (form == ChoiceForm::Named) {
        const Theme bare = having(theme, withoutMetric(theme, group, "ChoicesType"));
        if (const std::optional<Choices> left = choicesOf(bare, group); left && left->form == form) {
            return bare.file().text();
        }
        return withNewChoice(having(bare, withMetric(bare, group, "ChoiceNames", valueFor("", theme.dialect()))), group,
                             0);
    }
    if (theme.dialect() != Dialect::Sm39) {
        throw Failure("invalid-choice", Text::tr("%1 has no ChoicesType.").arg(dialectTitle(theme.dialect())));
    }
    const Theme bare = having(theme, withoutMetric(theme, group, "ChoiceNames"));
    // The number alone changes, since the line often ends in a comment.
    const std::string_view type = bare.value(group, "ChoicesType").value_or("0");
    const std::string value = shiftedNumber(type, static_cast<int>(form) - readInteger(type), Dialect::Sm39);
    const Theme typed = having(bare, withMetric(bare, group, "ChoicesType", value));
    const Choices choices = choicesOf(typed, group).value_or(Choices());
    if (!choices.isEditable() ||
        std::ranges::any_of(choices.list, [](const Choice& c) { return c.problems.empty(); })) {
        return typed.file().text();
    }
    return withChoiceList(typed, group, {unlistedName(typed, group, {form})});
}

std::string withChoiceList(const Theme& theme, std::string_view group, const std::vector<std::string>& names)
{
    const bool areNamed = editableChoices(theme, group).form == ChoiceForm::Named;
    std::string list;
    for (const std::string& name : names) {
        if (name.empty() || contains(name, ",")) {
            throw Failure("invalid-choice", Text::tr("A choice needs a name, with no comma in it."));
        }
        list += (list.empty() ? "" : ",") + name;
    }
    return withMetric(theme, group, areNamed ? "ChoiceNames" : "Choices", valueFor(list, theme.dialect()));
}

std::string withNewChoice(const Theme& theme, std::string_view group, std::size_t index)
{
    const Choices choices = editableChoices(theme, group);
    const std::string name = unlistedName(theme, group, choices);
    std::vector<std::string> names = choices.names();
    names.insert(names.begin() + static_cast<std::ptrdiff_t>(std::min(index, names.size())), name);
    std::string text = withChoiceList(theme, group, names);
    return choices.form == ChoiceForm::Named ? withChoiceCommands(having(theme, text), group, name, "name," + name)
                                             : text;
}

std::string withChoiceRenamed(const Theme& theme, std::string_view group, std::size_t index, const std::string& name)
{
    const Choices choices = editableChoices(theme, group);
    std::vector<std::string> names = choices.names();
    const std::string old = std::exchange(names.at(index), name);
    Theme renamed = having(theme, withChoiceList(theme, group, names));
    if (choices.form != ChoiceForm::Named) {
        return renamed.file().text();
    }
    if (old != name && std::ranges::count(names, name) > 1) {
        throw Failure("invalid-choice", Text::tr("Another choice has this name."));
    }
    if (isDefaultByListedName(theme, group, choices.list.at(index))) {
        renamed = having(renamed, withMetric(renamed, group, "DefaultChoice", valueFor(name, theme.dialect())));
    }
    // The old metric stays, since other groups may inherit it.
    const std::optional<std::string_view> commands = theme.value(group, "Choice" + old);
    return commands && !theme.find(group, "Choice" + name) ? withMetric(renamed, group, "Choice" + name, *commands)
                                                           : renamed.file().text();
}

std::string withChoiceCommands(const Theme& theme, std::string_view group, std::string_view name,
                               std::string_view commands)
{
    return withMetric(theme, group, "Choice" + std::string(name), valueFor(commands, theme.dialect()));
}

} // namespace footwork::theme
