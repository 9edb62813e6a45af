#pragma once

#include "core/chart/format.h"
#include "core/chart/note.h"
#include "core/chart/steps_type.h"
#include "core/text/numbers.h"
#include "core/text/views.h"

#include <vector>

// How note data divides into players, measures, lines and cells. The reader and the writer both walk it this way.
namespace footwork {

/// Each player's part of a routine chart, or the whole of any other.
Pieces playerParts(std::string_view noteData, const StepsType& type, Format format);

class MeasureScanner {
public:
    explicit MeasureScanner(std::string_view part) : m_rest(part) {}

    /// Moves on to the next measure; false when there is none.
    bool next();

    /// From 0; -1 before the first.
    int index() const { return m_index; }
    std::string_view text() const { return m_text; }
    /// Trimmed, without comments, and none blank.
    const std::vector<std::string_view>& lines() const { return m_lines; }

    Row rowOfLine(std::size_t line) const
    {
        return toRow((static_cast<float>(m_index) + static_cast<float>(line) / static_cast<float>(m_lines.size())) * 4);
    }

private:
    const char* takeLinesLike(std::string_view line, const char* at);

    std::string_view m_rest;
    std::string_view m_text;
    std::vector<std::string_view> m_lines;
    int m_index = -1;
};

inline std::optional<NoteType> noteTypeOf(char symbol)
{
    static constexpr auto types = [] {
        std::array<std::optional<NoteType>, 256> all{};
        for (std::size_t i = 0; i < noteCharacters.size(); ++i) {
            all.at(static_cast<unsigned char>(noteCharacters.at(i))) = static_cast<NoteType>(i);
        }
        return all;
    }();
    return types[static_cast<unsigned char>(symbol)];
}

struct Cell {
    char symbol = '0';
    std::optional<int> keysound;

    friend bool operator==(const Cell&, const Cell&) = default;
};

/// Takes one column's cell off the front of a line that is not empty.
inline Cell takeCell(std::string_view& line)
{
    if (line.front() == '\\' && line.size() > 1) {
        line.remove_prefix(1);
    }
    Cell cell{line.front()};
    line.remove_prefix(1);
    if (line.starts_with('[')) [[unlikely]] {
        const std::string_view index = line.substr(1, line.find(']') - 1);
        if (readNumberPrefix(index).value && readInteger(index) != -1) {
            cell.keysound = readInteger(index);
        }
        line.remove_prefix(std::min(index.size() + 2, line.size()));
    }
    return cell;
}

} // namespace footwork
