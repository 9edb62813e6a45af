#include "core/theme/commands/script.h"

#include "core/text/numbers.h"
#include "core/text/views.h"
#include "core/theme/actors/colour_text.h"
#include "core/theme/commands/function_reader.h"
#include "core/theme/lua/tokens.h"

namespace footwork::theme {
namespace {

/// With the empty pieces.
std::vector<std::string_view> splitAll(std::string_view text, char separator, bool heedsQuotes = false)
{
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    char quote = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (quote == 0 && text[i] == separator) {
            pieces.push_back(text.substr(start, i - start));
            start = i + 1;
        } else if (text[i] == quote) {
            quote = 0;
        } else if (heedsQuotes && quote == 0 && (text[i] == '"' || text[i] == '\'')) {
            quote = text[i];
        }
    }
    pieces.push_back(text.substr(start));
    return pieces;
}

std::string methodName(std::string_view written, Dialect dialect)
{
    return dialect == Dialect::Itg ? lowerCased(written) : std::string(written);
}

bool takesBareWord(const Statement& statement, Dialect dialect)
{
    if (dialect != Dialect::Itg || !statement.spec || statement.spec->parameters.empty()) {
        return false;
    }
    using enum Parameter::Kind;
    const Parameter::Kind kind = statement.spec->parameters.front().kind;
    return kind == Word || kind == Text || kind == CommandName;
}

std::string pieceAsLua(std::string_view piece)
{
    if (piece.starts_with('+')) {
        piece.remove_prefix(1);
    }
    if (!piece.starts_with('#')) {
        return std::string(piece);
    }
    std::string numbers;
    for (const double channel : readColour(piece).value_or(white)) {
        numbers += (numbers.empty() ? "" : ",") + formatNumber(channel);
    }
    return numbers;
}

} // namespace

Script::Script(std::string source, Dialect engine) : text(std::move(source)), dialect(engine)
{
    if (isFunction()) {
        m_function = FunctionReader(*this, false).read();
    } else {
        readList();
    }
}

Script Script::ofFile(std::string_view bytes)
{
    Script script({}, Dialect::Sm5);
    script.text = '%' + std::string(bytes);
    script.m_function = FunctionReader(script, true).read();
    return script;
}

Script::Line Script::lineAt(int line) const
{
    if (m_lines.empty()) {
        // The first line opens the function.
        const bool isStatement = line >= 2 && !statements.empty();
        return {0, isStatement ? &statements[std::min<std::size_t>(line - 2, statements.size() - 1)] : nullptr};
    }
    const auto [inText, index] = m_lines[std::clamp<std::size_t>(line, 1, m_lines.size()) - 1];
    return {inText, index < 0 ? nullptr : &statements[index]};
}

void Script::readList()
{
    const bool isLua = dialect != Dialect::Sm39;
    for (const std::string_view command : splitAll(text, ';', dialect == Dialect::Sm5)) {
        if (command.empty()) {
            continue;
        }
        const std::size_t comma = command.find(',');
        const std::string_view name = isLua ? trim(command.substr(0, comma)) : command.substr(0, comma);
        Statement statement{
            spanOf(command, text), spanOf(name, text), {}, findCommand(methodName(name, dialect), dialect)};
        statement.whole.begin = statement.name.begin;
        if (comma != std::string_view::npos) {
            const std::string_view rest = command.substr(comma + 1);
            for (const std::string_view argument : isLua ? splitOutsideBrackets(rest, ",") : splitAll(rest, ',')) {
                statement.arguments.push_back(spanOf(argument, text));
            }
        }
        statements.push_back(std::move(statement));
    }
}

std::string Script::argumentsAsLua(const Statement& statement) const
{
    std::string source;
    if (statement.arguments.empty()) {
        return source;
    }
    const std::string_view written = part({statement.arguments.front().begin, statement.whole.end});
    for (const std::string_view piece : splitAll(written, ',')) {
        const bool isFirst = piece.data() == written.data();
        source += isFirst ? "" : ",";
        if (isFirst && takesBareWord(statement, dialect)) {
            source += '\'' + QByteArrayView(piece).toByteArray().replace('\'', "\\'").toStdString() + '\'';
        } else {
            source += pieceAsLua(piece);
        }
    }
    return source;
}

std::string Script::lua(std::string_view guard) const
{
    if (isFunction()) {
        return m_function;
    }
    std::string source = "return function(self)";
    for (const Statement& statement : statements) {
        const std::string call =
            "self:" + methodName(part(statement.name), dialect) + '(' + argumentsAsLua(statement) + ')';
        source += '\n' + (guard.empty() ? call : std::string(guard) + "(function() " + call + " end)");
    }
    return source + "\nend";
}

} // namespace footwork::theme
