#pragma once

#include "core/text/splice.h"
#include "core/theme/commands/command_table.h"

namespace footwork::theme {

/// One command as it is written. The spans are into the script's text.
struct Statement {
    Span whole; ///< From the name to the end of the arguments.
    Span name;
    std::vector<Span> arguments;
    const CommandSpec* spec = nullptr; ///< Null when the dialect has no such command.
    bool isMethodCall = false;         ///< Written as `:name(…)`, and not as `name,…`.
};

/// The value of a `…Command` metric.
struct Script {
    Script(std::string source, Dialect engine);

    std::string text;
    Dialect dialect;
    std::vector<Statement> statements;

    /// Whether it is one Lua expression after a `%`.
    bool isFunction() const { return dialect != Dialect::Sm39 && text.starts_with('%'); }
    std::string_view part(Span span) const { return slice(text, span); }
    /// Source that gives the function to run. Statement n is on line n + 2, which is how a running call is traced to
    /// its text. A `guard` names a function that is given each command of a plain list to call.
    std::string lua(std::string_view guard = {}) const;

private:
    void readList();
    std::string argumentsAsLua(const Statement& statement) const;

    std::string m_function;
};

/// The statement that a line of `Script::lua` holds.
constexpr int statementOnLine(int line)
{
    return line - 2;
}

} // namespace footwork::theme
