#include "editor/cli/theme_options.h"

#include "core/text/text.h"
#include "core/theme/commands/script.h"
#include "core/theme/lua/tokens.h"
#include "core/theme/theme.h"
#include "editor/cli/command.h"

#include <map>

namespace footwork::theme {
namespace {

/// The oldest that they can be meant for.
Dialect dialectOfCommands(const std::string& commands)
{
    const auto isOfSm5 = [](const Token& token) { return token.text == "color" || token.text == "_screen"; };
    const Dialect oldest = std::ranges::any_of(tokenize(commands), isOfSm5)
                               ? Dialect::Sm5
                               : detectDialect("[Actor]\nOnCommand=" + commands, {});
    const auto hasAll = [&](Dialect dialect) {
        const auto isKnown = [](const Statement& statement) { return statement.spec != nullptr; };
        return dialect >= oldest && std::ranges::all_of(Script(commands, dialect).statements, isKnown);
    };
    const auto* found = std::ranges::find_if(allDialects, hasAll);
    return found == allDialects.end() ? oldest : *found;
}

} // namespace

std::optional<Dialect> chosenDialect(const QCommandLineParser& options)
{
    const std::optional<Dialect> dialect = dialectWithId(options.value("dialect"));
    if (!dialect && options.isSet("dialect")) {
        throw Failure(usageCode, Text::tr("The dialect must be sm39, itg or sm5."));
    }
    return dialect;
}

std::vector<double> chosenTimes(const QCommandLineParser& options)
{
    constexpr double latestTime = 3600;
    std::vector<double> times = options.isSet("at") ? numbersOf("at", options) : std::vector{0.0};
    if (std::ranges::any_of(times, [](double time) { return time < 0 || time > latestTime; })) {
        throw Failure(usageCode, Text::tr("The times in --at must be from 0 to %1 seconds.").arg(latestTime));
    }
    return times;
}

Stage stageFor(const std::string& commands, const QCommandLineParser& options)
{
    std::map<std::string, std::string> defined;
    for (const QString& definition : options.values("define")) {
        if (!definition.contains('=')) {
            throw Failure(usageCode, Text::tr("“%1” in --define is not NAME=COMMANDS.").arg(definition));
        }
        defined[definition.section('=', 0, 0).toStdString()] = definition.section('=', 1).toStdString();
    }
    Stage stage{chosenDialect(options).value_or(dialectOfCommands(commands))};
    stage.command = [defined](const std::string& name) {
        return defined.contains(name) ? std::optional(defined.at(name)) : std::nullopt;
    };
    return stage;
}

} // namespace footwork::theme
