#pragma once

#include "core/chart/format.h"
#include "core/chart/note.h"
#include "core/chart/steps_type.h"
#include "core/text/numbers.h"
#include "core/text/views.h"

#include <QtEndian>

#include <span>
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
    std::span<const std::string_view> lines() const { return std::span(m_lines).first(m_lineCount); }
    /// True only if the lines are of one width, with no white space inside.
    bool isEven() const { return m_isEven; }

    Row rowOfLine(std::size_t line) const
    {
        if (m_rowsPerLine > 0) [[likely]] {
            return Row(m_index * rowsPerMeasure + static_cast<int>(line) * m_rowsPerLine);
        }
        return toRow((static_cast<float>(m_index) + static_cast<float>(line) / static_cast<float>(m_lineCount)) * 4);
    }

private:
    const char* takeLinesOf(std::size_t width, const char* at);

    std::string_view m_rest;
    std::string_view m_text;
    /// Only the first `m_lineCount` are this measure's.
    std::vector<std::string_view> m_lines;
    std::size_t m_lineCount = 0;
    bool m_isEven = false;
    int m_index = -1;
    /// 0 unless each line falls on a row exactly, where the game's sum in floats comes to the same as whole numbers.
    int m_rowsPerLine = 0;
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

/// A bit for each byte of the line that is not `0`, which spares a hard-to-guess branch for each cell.
/// The line has at most 32 bytes.
inline quint32 filledCells(std::string_view line)
{
    const auto ofFour = [](const char* cells) {
        constexpr quint32 ones = 0x01010101;
        const quint32 bytes = qFromLittleEndian<quint32>(cells) ^ (ones * '0');
        const quint32 topBits = (((bytes & (ones * 0x7F)) + (ones * 0x7F)) | bytes) & (ones * 0x80);
        return topBits * 0x00204081 >> 28; // the product has the four side by side
    };
    if (line.size() == 4) [[likely]] {
        return ofFour(line.data());
    }
    quint32 filled = 0;
    std::size_t at = 0;
    for (; at + 4 <= line.size(); at += 4) {
        filled |= ofFour(&line[at]) << at;
    }
    for (; at < line.size(); ++at) {
        filled |= static_cast<quint32>(line[at] != '0') << at;
    }
    return filled;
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
