#include "core/theme/commands/concatenation.h"

#include "core/text/shown.h"
#include "core/text/views.h"
#include "core/theme/commands/command_table.h"
#include "core/theme/lua/tokens.h"

#include <QRegularExpression>

namespace footwork::theme {
namespace {

/// Whether a number or a colour comes next in a list of commands.
bool awaitsNumber(std::string_view commands)
{
    const std::string_view last = commands.substr(commands.rfind(';') + 1);
    const CommandSpec* spec = findCommand(trim(last.substr(0, last.find(','))), Dialect::Itg);
    return spec && trim(last).ends_with(',') && std::ranges::all_of(spec->parameters, [](const Parameter& parameter) {
               return parameter.kind == Parameter::Kind::Number || parameter.kind == Parameter::Kind::Colour;
           });
}

} // namespace

std::optional<std::string> unfoldConcatenation(std::string_view value)
{
    static const QRegularExpression wholeString(R"(^("[^"\\]*"|'[^'\\]*')$)");
    // These bind less tightly than `..`, or would end the command.
    static const QRegularExpression loose(R"(\b(and|or)\b|[;<>=])");
    if (!value.starts_with('@')) {
        return std::nullopt;
    }
    std::string commands;
    bool followsExpression = false;
    for (const std::string_view padded : splitOutsideBrackets(value.substr(1), "..")) {
        const std::string_view operand = trim(padded);
        const QString source = shown(operand);
        const bool isString = source.contains(wholeString);
        const std::string_view piece = isString ? operand.substr(1, operand.size() - 2) : operand;
        if (isString ? followsExpression && piece.find_first_of(",;") != 0
                     : piece.empty() || source.contains(loose) || !awaitsNumber(commands)) {
            return std::nullopt;
        }
        commands += piece;
        followsExpression = !isString;
    }
    return commands;
}

} // namespace footwork::theme
