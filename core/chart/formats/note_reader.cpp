#include "core/chart/formats/note_reader.h"

#include "core/chart/formats/note_text.h"
#include "core/text/text.h"

#include <bit>
#include <map>
#include <ranges>

namespace footwork {
namespace {

/// Reads one player's part.
class PartReader {
public:
    PartReader(std::size_t columns, std::uint8_t player, ProblemLog& log)
        : m_columns(columns), m_notes(columns), m_openHeads(columns), m_player(player), m_log(log)
    {
    }

    NoteGrid read(std::string_view part)
    {
        // Room for a share of one note to a line, so that a long column is seldom copied as it grows.
        for (NoteColumn& column : m_notes) {
            column.reserve(part.size() / ((m_columns + 1) * m_columns));
        }
        const bool hasPlainCells = !contains(part, "[") && !contains(part, "\\");
        for (MeasureScanner measure(part); measure.next();) {
            if (measure.index() >= farthestRow.value / rowsPerMeasure) {
                m_log.add(Severity::Error, "too-long", measure.text(),
                          Text::tr("The chart is too long to read past here."));
                break;
            }
            if (hasPlainCells && readPlainMeasure(measure)) {
                continue;
            }
            for (std::size_t line = 0; line < measure.lines().size(); ++line) {
                readLine(measure.lines()[line], measure.rowOfLine(line));
            }
        }
        for (std::size_t column = 0; column < m_notes.size(); ++column) {
            if (!m_openHeads[column].empty()) {
                abandonHead(column);
            }
            if (m_hasAbandonedHeads) {
                std::erase_if(m_notes[column], [](const Note& n) { return hasTail(n.type) && n.length == Row(0); });
            }
        }
        reportRepeats();
        return std::move(m_notes);
    }

private:
    struct FilledLine {
        quint32 index;
        quint32 cells;
    };

    /// A mistake that, once made, is often made on every line.
    struct Repeat {
        std::string_view first;
        int count = 0;

        void add(std::string_view where) { first = count++ == 0 ? where : first; }
        QString others() const { return count > 1 ? ' ' + Text::tr("More in this chart: %L1.").arg(count - 1) : ""; }
    };

    void reportRepeats()
    {
        if (m_longLines.count > 0) {
            m_log.add(Severity::Warning, "long-line", m_longLines.first,
                      Text::tr("The game ignores the rest of this line: the chart has %1 columns.").arg(m_columns) +
                          m_longLines.others());
        }
        for (const auto& [symbol, repeat] : m_unknownNotes) {
            m_log.add(Severity::Warning, "unknown-note", repeat.first,
                      Text::tr("The game does not know “%1” as a note, and leaves its column empty.")
                              .arg(QLatin1Char(symbol)) +
                          repeat.others());
        }
    }

    /// Nearly every measure has a byte to a cell. Returns false for any other.
    bool readPlainMeasure(const MeasureScanner& measure)
    {
        const std::span<const std::string_view> lines = measure.lines();
        m_filled.resize(std::max(m_filled.size(), lines.size()));
        // Gathering the lines with notes first spares a hard-to-guess branch for each.
        FilledLine* end = m_filled.data();
        for (quint32 index = 0; index < lines.size(); ++index) {
            if (lines[index].size() != m_columns) {
                return false;
            }
            const quint32 cells = filledCells(lines[index]);
            *end = {index, cells};
            end += static_cast<int>(cells != 0);
        }
        for (auto [index, cells] : std::span(m_filled.data(), end)) {
            const Row row = measure.rowOfLine(index);
            const bool isNewRow = std::exchange(m_lastRow, row) < row;
            for (; cells != 0; cells &= cells - 1) {
                const auto column = static_cast<std::size_t>(std::countr_zero(cells));
                const char& symbol = lines[index][column];
                if (symbol == '1' && isNewRow && m_openHeads[column].empty()) [[likely]] {
                    Note& tap = m_notes[column].emplace_back();
                    tap.row = row;
                    tap.player = m_player;
                } else {
                    readCell(symbol, std::nullopt, column, row, {&symbol, 1});
                }
            }
        }
        return true;
    }

    void readLine(std::string_view line, Row row)
    {
        m_lastRow = row;
        for (std::size_t column = 0; column < m_columns && !line.empty(); ++column) {
            const std::string_view where = line;
            if (const Cell cell = takeCell(line); cell.symbol != '0') {
                readCell(cell.symbol, cell.keysound, column, row, where);
            }
        }
        if (line.find_first_not_of('0') != std::string_view::npos) [[unlikely]] {
            m_longLines.add(line);
        }
    }

    void readCell(char symbol, const std::optional<int>& keysound, std::size_t column, Row row, std::string_view where)
    {
        const std::optional<NoteType> type = noteTypeOf(symbol);
        if (!type) {
            readOtherCell(symbol, column, row, where);
            return;
        }
        if (*type != NoteType::Keysound) {
            if (!m_openHeads[column].empty()) {
                abandonHead(column);
            }
            m_openHeads[column] = hasTail(*type) ? where : std::string_view();
        }
        NoteColumn& notes = m_notes[column];
        Note& note = !notes.empty() && notes.back().row == row ? notes.back() : notes.emplace_back();
        note.row = row;
        note.type = *type;
        note.player = m_player;
        note.keysound = keysound;
    }

    void readOtherCell(char symbol, std::size_t column, Row row, std::string_view where)
    {
        if (symbol == '3') {
            closeHold(column, row, where);
        } else {
            m_unknownNotes[symbol].add(where);
        }
    }

    void closeHold(std::size_t column, Row row, std::string_view where)
    {
        NoteColumn& notes = m_notes[column];
        // A note on the tail's own row, in a measure of over 192 lines, does not hide the head from it.
        const bool mayBeOpen = !m_openHeads[column].empty() || (!notes.empty() && notes.back().row == row);
        const auto isEarlierStep = [&](const Note& n) { return n.row < row && n.type != NoteType::Keysound; };
        const auto head = mayBeOpen ? std::ranges::find_if(std::views::reverse(notes), isEarlierStep) : notes.rend();
        if (head == notes.rend() || !hasTail(head->type) || head->length != Row(0)) {
            m_log.add(Severity::Warning, "tail-without-head", where,
                      Text::tr("The game ignores this tail: no hold is open in its column."));
            return;
        }
        head->length = row - head->row;
        if (notes.back().row < row) {
            m_openHeads[column] = {};
        }
    }

    void abandonHead(std::size_t column)
    {
        m_hasAbandonedHeads = true;
        m_log.add(Severity::Warning, "hold-without-tail", m_openHeads[column],
                  Text::tr("The game deletes this hold: it has no tail before its column’s next note."));
    }

    std::size_t m_columns;
    NoteGrid m_notes;
    std::vector<std::string_view> m_openHeads;
    std::vector<FilledLine> m_filled;
    /// Of the last line with notes. In a measure of over 192 lines the next may share it.
    Row m_lastRow{-1};
    Repeat m_longLines;
    std::map<char, Repeat> m_unknownNotes;
    bool m_hasAbandonedHeads = false;
    std::uint8_t m_player;
    ProblemLog& m_log;
};

/// Lays the second player's notes over the first's.
NoteColumn overlay(const NoteColumn& first, const NoteColumn& second)
{
    NoteColumn merged;
    auto under = first.begin();
    for (Note note : second) {
        for (; under != first.end() && under->row < note.row; ++under) {
            merged.push_back(*under);
        }
        if (holdOver(merged, note.row)) {
            continue;
        }
        for (const Row covered = note.lastRow(); under != first.end() && under->row <= covered; ++under) {
            if (hasTail(note.type)) {
                note.length = std::max(note.length, under->lastRow() - note.row);
            }
        }
        merged.push_back(note);
    }
    merged.insert(merged.end(), under, first.end());
    return merged;
}

} // namespace

NoteGrid readNotes(std::string_view noteData, const StepsType& type, Format format, ProblemLog& log)
{
    const Pieces parts = playerParts(noteData, type, format);
    NoteGrid notes = PartReader(type.columns, 0, log).read(parts.front());
    if (parts.size() > 1) {
        const NoteGrid second = PartReader(type.columns, 1, log).read(parts.back());
        std::ranges::transform(notes, second, notes.begin(), overlay);
    }
    return notes;
}

} // namespace footwork
