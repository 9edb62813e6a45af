#include "core/text/ini.h"

#include "core/text/views.h"

namespace footwork {
namespace {

bool isComment(std::string_view line, IniSyntax syntax)
{
    return line.starts_with("//") || (syntax != IniSyntax::Sm39 && line.starts_with('#')) ||
           (syntax == IniSyntax::Sm5 && (line.starts_with(';') || line.starts_with("--")));
}

} // namespace

std::vector<IniLine> iniLines(std::string_view text, IniSyntax syntax, std::deque<std::string>& joinedLines)
{
    std::vector<IniLine> lines;
    std::string_view rest = withoutByteOrderMark(text);
    while (!rest.empty()) {
        const std::string_view first = takeLine(rest);
        IniLine line{first, spanOf(first, text)};
        if (syntax == IniSyntax::Sm5 && first.ends_with('\\')) {
            std::string& whole = joinedLines.emplace_back(first);
            std::string_view last = first;
            while (last.ends_with('\\') && !rest.empty()) {
                whole.pop_back();
                last = takeLine(rest);
                whole += last;
            }
            line = {whole, spanOf(joined(first, last), text), !last.ends_with('\\')};
        }
        if (!line.isEnded || (!trim(line.text).empty() && !isComment(line.text, syntax))) {
            lines.push_back(line);
        }
    }
    return lines;
}

std::optional<std::string_view> iniHeader(std::string_view line)
{
    return line.starts_with('[') && line.ends_with(']') ? std::optional(line.substr(1, line.size() - 2)) : std::nullopt;
}

std::optional<IniEntry> iniEntry(std::string_view line, IniSyntax syntax)
{
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view name = line.substr(0, equals);
    return IniEntry{syntax == IniSyntax::Sm5 ? trim(name) : name, line.substr(equals + 1)};
}

Splice addingToIni(std::string_view text, IniSyntax syntax, std::string_view group, const std::string& line)
{
    std::deque<std::string> joinedLines;
    std::optional<std::size_t> end;
    for (bool isInGroup = false; const IniLine& known : iniLines(text, syntax, joinedLines)) {
        const std::optional<std::string_view> header = iniHeader(known.text);
        isInGroup = header ? header == group : isInGroup;
        if (isInGroup && known.isEnded && (header || iniEntry(known.text, syntax))) {
            end = known.span.end;
        }
    }
    const std::string ending(lineEndingNear(text, 0));
    if (end) {
        return {{*end, *end}, ending + line};
    }
    const bool isEnded = text.empty() || text.ends_with('\n');
    return {{text.size(), text.size()},
            (isEnded ? "" : ending) + '[' + std::string(group) + ']' + ending + line + ending};
}

} // namespace footwork
