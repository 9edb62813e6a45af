#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace footwork::theme {

/// A word of Lua source.
struct Token {
    enum class Kind { Name, Number, String, Symbol };
    Kind kind;
    std::string_view text; ///< A view into the source; a string keeps its quotes.

    bool opens() const { return text == "(" || text == "{" || text == "["; }
    bool closes() const { return text == ")" || text == "}" || text == "]"; }
    /// By how much it changes the depth of brackets.
    int nesting() const { return static_cast<int>(opens()) - static_cast<int>(closes()); }
};

/// Without white space and comments. It judges nothing: an open string runs to the end, for Lua to reject.
std::vector<Token> tokenize(std::string_view source);

/// At each such token that is in no brackets. The pieces are not trimmed, and may be empty.
std::vector<std::string_view> splitOutsideBrackets(std::string_view source, std::string_view separator);

/// What is between the quotes of a string token. Empty for one with an escape, which takes an interpreter to read.
std::optional<std::string_view> plainString(std::string_view token);

} // namespace footwork::theme
