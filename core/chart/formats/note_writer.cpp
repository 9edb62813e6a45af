#include "core/chart/formats/note_writer.h"

#include "core/chart/formats/msd.h"
#include "core/chart/formats/note_reader.h"
#include "core/chart/formats/note_text.h"

#include <bit>
#include <bitset>
#include <numeric>
#include <unordered_map>

namespace footwork {
namespace {

using RowSet = std::bitset<rowsPerMeasure>;
/// A bit for each column. No type has more than 16.
using ColumnSet = std::uint16_t;

bool has(ColumnSet columns, std::size_t column)
{
    return (columns >> column & 1) != 0;
}

/// The cells whose text is to be brought in line with the model.
class DirtyCells {
public:
    using Measure = std::array<ColumnSet, rowsPerMeasure>;

    /// Marks the heads and tails of the notes that differ, or with `isThorough` all the rows between them too.
    /// False when none differs.
    bool addDifferences(const NoteGrid& a, const NoteGrid& b, bool isThorough)
    {
        bool differs = false;
        for (std::size_t column = 0; column < a.size(); ++column) {
            if (a[column] == b[column]) {
                continue;
            }
            for (const NoteColumn& notes : {without(a[column], b[column]), without(b[column], a[column])}) {
                for (const Note& note : notes) {
                    differs = true;
                    const Row step = isThorough ? Row(1) : std::max(note.length, Row(1));
                    for (Row row = note.row; row <= note.lastRow(); row += step) {
                        m_measures[row.value / rowsPerMeasure].at(offsetOf(row)) |= 1U << column;
                    }
                }
            }
        }
        return differs;
    }

    bool touches(int measure) const { return m_measures.contains(measure); }
    const Measure& in(int measure) const
    {
        static constexpr Measure clean{};
        const auto found = m_measures.find(measure);
        return found == m_measures.end() ? clean : found->second;
    }
    ColumnSet on(Row row) const { return in(row.value / rowsPerMeasure).at(offsetOf(row)); }

    static std::size_t offsetOf(Row row) { return static_cast<std::size_t>(row.value % rowsPerMeasure); }

private:
    std::unordered_map<int, Measure> m_measures;
};

/// One player's cells in a measure, and on the row after it, which a last line can round to.
class WantedCells {
public:
    WantedCells(const NoteGrid& notes, std::uint8_t player, int measure) : m_player(player)
    {
        const Row start(measure * rowsPerMeasure);
        for (const NoteColumn& column : notes) {
            m_columns.push_back(
                {holdOver(column, start), itemsIn(column, rowsThrough(start, start + Row(rowsPerMeasure)))});
        }
    }

    Cell at(std::size_t column, Row row) const
    {
        auto [hold, notes] = m_columns[static_cast<qsizetype>(column)];
        for (const Note& note : notes) {
            if (note.row == row && note.player == m_player) {
                return {noteCharacters.at(static_cast<std::size_t>(note.type)), note.keysound};
            }
            if (note.row >= row) {
                break;
            }
            hold = note.type == NoteType::Keysound ? hold : &note;
        }
        return {hold && hold->player == m_player && hold->lastRow() == row ? '3' : '0'};
    }

private:
    struct Column {
        const Note* earlierHold;
        std::span<const Note> notes;
    };
    QVarLengthArray<Column, 16> m_columns;
    std::uint8_t m_player;
};

/// The rows between the lines of the shortest usual measure that has a line for each of these rows.
int spacingFor(const RowSet& rows)
{
    int common = rowsPerBeat;
    for (int row = 0; row < rowsPerMeasure; ++row) {
        common = rows[static_cast<std::size_t>(row)] ? std::gcd(common, row) : common;
    }
    return common == 2 ? 1 : common; // the game's own writer has no measure of 96 lines
}

bool isBlank(std::string_view line)
{
    return line.find_first_not_of('0') == std::string_view::npos;
}

/// Brings one player's part in line with the model.
class PartWriter {
public:
    PartWriter(std::string_view text, const NoteGrid& notes, std::uint8_t player, const DirtyCells& dirty,
               std::string_view lineEnding, std::vector<Splice>& splices)
        : m_text(text), m_notes(notes), m_player(player), m_dirty(dirty), m_lineEnding(lineEnding), m_splices(splices)
    {
    }

    void write(std::string_view part)
    {
        const int lastMeasure = std::max(lastRow().value / rowsPerMeasure, 0);
        MeasureScanner measure(part);
        while (measure.next()) {
            const int index = measure.index();
            const bool endsPart = spanOf(measure.text(), m_text).end == spanOf(part, m_text).end;
            if (measure.lines().empty() && (m_dirty.touches(index) || (endsPart && index <= lastMeasure))) {
                append(measure.text(), index, endsPart ? std::max(index, lastMeasure) : index, false);
                if (endsPart) {
                    return;
                }
            } else if (m_dirty.touches(index) || measure.lines().size() > rowsPerMeasure) {
                editMeasure(measure);
            }
        }
        if (measure.index() < lastMeasure) {
            append(part, measure.index() + 1, lastMeasure, measure.index() >= 0 && !part.ends_with(','));
        }
    }

private:
    Row lastRow() const
    {
        Row last;
        for (const NoteColumn& column : m_notes) {
            for (const Note& note : column) {
                last = note.player == m_player ? std::max(last, note.lastRow()) : last;
            }
        }
        return last;
    }

    /// The line with its dirty cells rewritten. Of the lines that round to one row, only one `carriesNotes`.
    std::string editLine(std::string_view line, Row row, const WantedCells& cells, bool carriesNotes = true) const
    {
        const ColumnSet dirty = m_dirty.on(row);
        if (dirty == 0) {
            return std::string(line);
        }
        std::string edited;
        std::size_t padding = 0;
        for (std::size_t column = 0; column < m_notes.size(); ++column) {
            const std::string_view before = line;
            const Cell written = line.empty() ? Cell() : takeCell(line);
            Cell wanted = written;
            if (has(dirty, column)) {
                wanted = carriesNotes ? cells.at(column, row) : Cell();
            }
            if (wanted == written) {
                edited += before.substr(0, before.size() - line.size());
                padding += before.empty() ? 1 : 0;
            } else {
                edited.append(std::exchange(padding, 0), '0').push_back(wanted.symbol);
                if (wanted.keysound) {
                    edited += "[" + std::to_string(*wanted.keysound) + "]";
                }
            }
        }
        return edited.append(line);
    }

    std::string newLine(Row row, const WantedCells& cells) const
    {
        return editLine(std::string(m_notes.size(), '0'), row, cells);
    }

    RowSet rowsNeedingLines(int measure, const WantedCells& cells) const
    {
        RowSet rows;
        for (Row row(measure * rowsPerMeasure); ColumnSet dirty : m_dirty.in(measure)) {
            for (; dirty != 0; dirty &= dirty - 1) {
                if (cells.at(static_cast<std::size_t>(std::countr_zero(dirty)), row).symbol != '0') {
                    rows.set(DirtyCells::offsetOf(row));
                    break;
                }
            }
            row += Row(1);
        }
        return rows;
    }

    void editMeasure(const MeasureScanner& measure)
    {
        const std::span lines = measure.lines();
        const WantedCells cells(m_notes, m_player, measure.index());
        RowSet needed = rowsNeedingLines(measure.index(), cells);
        RowSet present;
        std::vector<std::string> edited;
        edited.reserve(lines.size());
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const Row row = measure.rowOfLine(line);
            const std::size_t offset = DirtyCells::offsetOf(row);
            edited.push_back(editLine(lines[line], row, cells, !present[offset]));
            present.set(offset);
            needed[offset] = needed[offset] || !isBlank(edited.back());
        }
        if ((needed & ~present).any()) {
            respace(measure, edited, cells, spacingFor(needed));
            return;
        }
        for (std::size_t line = 0; line < lines.size(); ++line) {
            replace(lines[line], edited[line]);
        }
    }

    /// Keeps the lines that lie on the new grid and all comments, drops the other, blank, lines and fills the gaps.
    void respace(const MeasureScanner& measure, const std::vector<std::string>& edited, const WantedCells& cells,
                 int spacing)
    {
        const std::span lines = measure.lines();
        const Row start(measure.index() * rowsPerMeasure);
        const std::string_view rest = joined(lines.front(), measure.text());
        const std::string lineEnding(contains(rest, "\n") ? lineEndingNear(rest, 0) : m_lineEnding);
        for (std::size_t line = 0; line < lines.size(); ++line) {
            const int offset = (measure.rowOfLine(line) - start).value;
            const std::string_view after = afterWithComment(lines[line], m_text);
            if (offset % spacing == 0) {
                replace(lines[line], edited[line]);
            } else {
                const std::string_view whole = joined(afterWithComment(lines[line - 1], m_text), after);
                replace(contains(whole, "//") ? lines[line] : whole, "");
            }
            const int next = line + 1 < lines.size() ? (measure.rowOfLine(line + 1) - start).value : rowsPerMeasure;
            for (int slot = offset - offset % spacing + spacing; slot < next; slot += spacing) {
                replace(after, lineEnding + newLine(start + Row(slot), cells));
            }
        }
    }

    /// Adds the measures from `first` through `last` after `place`.
    void append(std::string_view place, int first, int last, bool startsWithComma)
    {
        const std::size_t end = spanOf(place, m_text).end;
        std::string added;
        for (int measure = first; measure <= last; ++measure) {
            if (measure > first || startsWithComma) {
                added.append(m_lineEnding).push_back(',');
            }
            const WantedCells cells(m_notes, m_player, measure);
            const int spacing = spacingFor(rowsNeedingLines(measure, cells));
            for (int slot = 0; slot < rowsPerMeasure; slot += spacing) {
                added.append(m_lineEnding).append(newLine(Row(measure * rowsPerMeasure + slot), cells));
            }
        }
        if (m_text.substr(0, end).ends_with('\n')) {
            added.erase(0, m_lineEnding.size()).append(m_lineEnding);
        }
        replace(m_text.substr(end, 0), added);
    }

    void replace(std::string_view part, const std::string& replacement)
    {
        if (part != replacement) {
            m_splices.push_back({spanOf(part, m_text), replacement});
        }
    }

    std::string_view m_text;
    const NoteGrid& m_notes;
    std::uint8_t m_player;
    const DirtyCells& m_dirty;
    std::string_view m_lineEnding;
    std::vector<Splice>& m_splices;
};

} // namespace

std::string writeNotes(std::string_view noteData, const NoteGrid& written, const NoteGrid& wanted,
                       const StepsType& type, Format format, std::string_view lineEnding)
{
    std::string text(noteData);
    const auto hasSecondPlayer = [](const NoteColumn& notes) {
        return std::ranges::count(notes, 1, &Note::player) > 0;
    };
    if (playerParts(text, type, format).size() == 1 && std::ranges::any_of(wanted, hasSecondPlayer)) {
        text.append(text.ends_with('\n') ? "" : lineEnding).append("&").append(lineEnding);
    }
    DirtyCells dirty;
    dirty.addDifferences(written, wanted, false);

    // An edit can wake a character that the game had ignored, such as a stray tail. Then more cells are cleared.
    constexpr int mostPasses = 16;
    for (int pass = 1;; ++pass) {
        std::vector<Splice> splices;
        std::uint8_t player = 0;
        for (const std::string_view part : playerParts(text, type, format)) {
            PartWriter(text, wanted, player++, dirty, lineEnding, splices).write(part);
        }
        std::string result = applySplices(text, std::move(splices));
        ProblemLog unread(result);
        if (pass == mostPasses || !dirty.addDifferences(readNotes(result, type, format, unread), wanted, true)) {
            return result;
        }
    }
}

} // namespace footwork
