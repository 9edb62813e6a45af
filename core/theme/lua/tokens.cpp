#include "core/theme/lua/tokens.h"

#include "core/text/splice.h"
#include "core/text/views.h"

#include <string>

namespace footwork::theme {
namespace {

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isNameCharacter(char c)
{
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Of a `[[…]]` or `[=[…]=]` at the start; 0 when there is none.
std::size_t longBracketLength(std::string_view text)
{
    const std::size_t second = text.find_first_not_of('=', 1);
    if (!text.starts_with('[') || second == std::string_view::npos || text[second] != '[') {
        return 0;
    }
    const std::string closing = ']' + std::string(second - 1, '=') + ']';
    const std::size_t end = text.find(closing, second);
    return end == std::string_view::npos ? text.size() : end + closing.size();
}

std::size_t quotedLength(std::string_view text)
{
    std::size_t end = 1;
    while (end < text.size() && text[end] != text.front()) {
        end += text[end] == '\\' ? 2 : 1;
    }
    return end + 1;
}

std::size_t wordLength(std::string_view text, bool isNumber)
{
    const auto continuesNumber = [&](std::size_t i) {
        return text[i] == '.' || ((text[i] == '+' || text[i] == '-') && (text[i - 1] == 'e' || text[i - 1] == 'E'));
    };
    std::size_t end = 1;
    while (end < text.size() && (isNameCharacter(text[end]) || (isNumber && continuesNumber(end)))) {
        ++end;
    }
    return end;
}

Token firstToken(std::string_view text)
{
    using enum Token::Kind;
    if (isDigit(text[0]) || (text.size() > 1 && text[0] == '.' && isDigit(text[1]))) {
        return {Number, text.substr(0, wordLength(text, true))};
    }
    if (isNameCharacter(text[0])) {
        return {Name, text.substr(0, wordLength(text, false))};
    }
    if (text[0] == '"' || text[0] == '\'') {
        return {String, text.substr(0, quotedLength(text))};
    }
    if (const std::size_t length = longBracketLength(text)) {
        return {String, text.substr(0, length)};
    }
    for (const std::string_view symbol : {"...", "..", "==", "~=", "<=", ">="}) {
        if (text.starts_with(symbol)) {
            return {Symbol, text.substr(0, symbol.size())};
        }
    }
    return {Symbol, text.substr(0, 1)};
}

} // namespace

std::vector<Token> tokenize(std::string_view source)
{
    std::vector<Token> tokens;
    for (source = trimStart(source); !source.empty(); source = trimStart(source)) {
        if (source.starts_with("--")) {
            const std::size_t length = longBracketLength(source.substr(2));
            source.remove_prefix(length > 0 ? length + 2 : std::min(source.find_first_of("\r\n"), source.size()));
        } else {
            tokens.push_back(firstToken(source));
            source.remove_prefix(tokens.back().text.size());
        }
    }
    return tokens;
}

std::vector<std::string_view> splitOutsideBrackets(std::string_view source, std::string_view separator)
{
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    int depth = 0;
    for (const Token& token : tokenize(source)) {
        depth += token.nesting();
        if (depth == 0 && token.text == separator) {
            const Span found = spanOf(token.text, source);
            pieces.push_back(slice(source, {start, found.begin}));
            start = found.end;
        }
    }
    pieces.push_back(source.substr(start));
    return pieces;
}

std::optional<std::string_view> plainString(std::string_view token)
{
    const bool isQuoted =
        token.size() > 1 && (token.front() == '"' || token.front() == '\'') && token.back() == token.front();
    return isQuoted && !contains(token, "\\") ? std::optional(token.substr(1, token.size() - 2)) : std::nullopt;
}

} // namespace footwork::theme
