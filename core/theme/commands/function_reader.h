#pragma once

#include "core/theme/commands/script.h"
#include "core/theme/lua/tokens.h"

namespace footwork::theme {

/// Finds the calls in Lua source, and rewrites it for stock Lua, which has no `cmd(…)`.
class FunctionReader {
public:
    /// The source is a file's statements, or else one expression.
    FunctionReader(Script& script, bool isFile);

    /// Fills in the script's statements, and gives the source to run.
    std::string read();

private:
    /// An open bracket or block.
    struct Level {
        bool isList = false; ///< The bracket of `cmd(…)`.
        bool isFunction = false;
        std::optional<std::size_t> statement;
        std::optional<std::size_t> argumentStart;
        std::optional<std::size_t> returnStart; ///< In the result, while the values of a `return` are read.
    };

    bool isAhead(std::size_t count, std::string_view text) const;
    Span spanAt(std::size_t index) const;
    void followLines(std::size_t index);
    void startLine(int statement);
    void begin(bool isMethodCall);
    void beginInList();
    void endArgument(Level& level, Span separator);
    void endReturn();
    void readPlain(const Token& token);

    Script& m_script;
    bool m_isFile;
    std::vector<Token> m_tokens;
    std::size_t m_next = 0;
    std::vector<Level> m_open{1};
    std::string m_lua;
    int m_line = 1;
    std::size_t m_counted = 0; ///< The offset up to which lines have been counted.
};

} // namespace footwork::theme
