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

/// The operands of the outermost `..` operators.
std::vector<std::string_view> operandsOf(std::string_view source)
{
    std::vector<std::string_view> operands;
    std::size_t start = 0;
    int depth = 0;
    for (const Token& token : tokenize(source)) {
        depth += token.nesting();
        const auto offset = static_cast<std::size_t>(token.text.data() - source.data());
        if (depth == 0 && offset >= start && source.substr(offset).starts_with("..")) {
            operands.push_back(trim(source.substr(start, offset - start)));
            start = offset + 2;
        }
    }
    operands.push_back(trim(source.substr(start)));
    return operands;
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
    for (const std::string_view operand : operandsOf(value.substr(1))) {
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
