#pragma once

#include <QVarLengthArray>

#include <algorithm>
#include <string_view>

namespace footwork {

/// White space as the games count it.
constexpr bool isSpace(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

constexpr std::string_view trimStart(std::string_view text)
{
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    return text;
}

constexpr std::string_view trimEnd(std::string_view text)
{
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

constexpr std::string_view trim(std::string_view text)
{
    return trimEnd(trimStart(text));
}

constexpr bool contains(std::string_view text, std::string_view part)
{
    return text.find(part) != std::string_view::npos;
}

/// From the start of `first` to the end of `last`, two views into one text.
constexpr std::string_view joined(std::string_view first, std::string_view last)
{
    return {first.data(), last.data() + last.size()};
}

constexpr std::string_view withoutByteOrderMark(std::string_view text)
{
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

/// Takes the first line off the text, and returns it without its ending.
constexpr std::string_view takeLine(std::string_view& text)
{
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    if (line.ends_with('\r')) {
        line.remove_suffix(1);
    }
    return line;
}

using Pieces = QVarLengthArray<std::string_view, 8>;

/// The pieces between separators, without the empty ones.
inline Pieces split(std::string_view text, char separator)
{
    Pieces pieces;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        if (end > start) {
            pieces.push_back(text.substr(start, end - start));
        }
        start = end + 1;
    }
    return pieces;
}

} // namespace footwork
