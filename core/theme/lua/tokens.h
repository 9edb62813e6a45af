#pragma once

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
};

/// Without white space and comments. It judges nothing: an open string runs to the end, for Lua to reject.
std::vector<Token> tokenize(std::string_view source);

} // namespace footwork::theme
