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

/// The value of a `…Command` metric, or a whole Lua file.
struct Script {
    /// What a line of `lua()` holds.
    struct Line {
        int inText = 0; ///< From 1, in a file.
        const Statement* statement = nullptr;
    };

    Script(std::string source, Dialect engine);
    /// Its text is the file's after a `%`, and its `lua()` does what the file does.
    static Script ofFile(std::string_view bytes);

    std::string text;
    Dialect dialect;
    std::vector<Statement> statements;
    bool takesArguments = false; ///< Whether a file uses `...` outside its functions.

    /// Whether it is one Lua expression after a `%`.
    bool isFunction() const { return dialect != Dialect::Sm39 && text.starts_with('%'); }
    std::string_view part(Span span) const { return slice(text, span); }
    /// Source that gives the function to run. Each statement is on a line of its own, which is how a running call is
    /// traced to its text. A `guard` names a function that is given each command of a plain list to call.
    std::string lua(std::string_view guard = {}) const;
    Line lineAt(int line) const;

private:
    friend class FunctionReader;

    void readList();
    std::string argumentsAsLua(const Statement& statement) const;

    std::string m_function;
    /// Only for a file, whose lines are kept as well: the line in it, and the statement or -1.
    std::vector<std::pair<int, int>> m_lines;
};

} // namespace footwork::theme
