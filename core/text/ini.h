#pragma once

#include "core/text/splice.h"

#include <deque>
#include <optional>

// The lines of an .ini file as the games read them.
namespace footwork {

/// Each engine knows more kinds of comment than the one before. StepMania 5's, which is ITGmania's too, also trims
/// names and joins a line that ends in a backslash to the next.
enum class IniSyntax { Sm39, Itg, Sm5 };

struct IniLine {
    std::string_view text; ///< With continued lines joined.
    Span span;             ///< Continued lines included, the last line break not.
    /// The game drops a line that is continued past the end of the file.
    bool isEnded = true;
};

struct IniEntry {
    std::string_view name;
    std::string_view value; ///< Untrimmed.
};

/// The lines that are neither blank nor comments. The text of a continued one is kept in `joinedLines`.
std::vector<IniLine> iniLines(std::string_view text, IniSyntax syntax, std::deque<std::string>& joinedLines);

/// The name in a `[group]` line.
std::optional<std::string_view> iniHeader(std::string_view line);
std::optional<IniEntry> iniEntry(std::string_view line, IniSyntax syntax);

/// Adds a line after the group's last entry, and the group too if the text lacks it.
Splice addingToIni(std::string_view text, IniSyntax syntax, std::string_view group, const std::string& line);

} // namespace footwork
