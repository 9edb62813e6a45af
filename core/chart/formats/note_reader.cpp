#include "core/chart/formats/note_reader.h"

#include "core/chart/formats/note_text.h"
#include "core/text/text.h"

namespace footwork {
namespace {

constexpr std::array<std::optional<NoteType>, 256> typeOfCharacter = [] {
    std::array<std::optional<NoteType>, 256> types{};
    for (std::size_t i = 0; i < noteCharacters.size(); ++i) {
        types.at(static_cast<unsigned char>(noteCharacters.at(i))) = static_cast<NoteType>(i);
    }
    return types;
}();

/// Reads one player's part.
class PartReader {
public:
    PartReader(std::size_t columns, std::uint8_t player, ProblemLog& log)
        : m_notes(columns), m_openHeads(columns), m_player(player), m_log(log)
    {
    }

    NoteGrid read(std::string_view part)
    {
        for (MeasureScanner measure(part); measure.next();) {
            if (measure.index() >= farthestRow.value / rowsPerMeasure) {
                m_log.add(Severity::Error, "too-long", measure.text(),
                          Text::tr("The chart is too long to read past here."));
                break;
            }
            for (std::size_t line = 0; line < measure.lines().size(); ++line) {
                readLine(measure.lines()[line], measure.rowOfLine(line));
            }
        }
        for (std::size_t column = 0; column < m_notes.size(); ++column) {
            abandonHead(column);
            if (m_hasAbandonedHeads) {
                std::erase_if(m_notes[column], [](const Note& n) { return hasTail(n.type) && n.length == Row(0); });
            }
        }
        return std::move(m_notes);
    }

private:
    void readLine(std::string_view line, Row row)
    {
        const std::size_t columns = m_notes.size();
        for (std::size_t column = 0; column < columns && !line.empty(); ++column) {
            const std::string_view where = line;
            if (const Cell cell = takeCell(line); cell.symbol != '0') {
                readCell(cell, column, row, where);
            }
        }
        if (!line.empty()) [[unlikely]] {
            m_log.add(Severity::Warning, "long-line", line,
                      Text::tr("The game ignores the rest of this line: the chart has %1 columns.").arg(columns));
        }
    }

    void readCell(const Cell& cell, std::size_t column, Row row, std::string_view where)
    {
        if (const std::optional<NoteType> type = typeOfCharacter[static_cast<unsigned char>(cell.symbol)]) {
            if (*type != NoteType::Keysound) {
                abandonHead(column);
                m_openHeads[column] = hasTail(*type) ? where : std::string_view();
            }
            NoteColumn& notes = m_notes[column];
            Note& note = !notes.empty() && notes.back().row == row ? notes.back() : notes.emplace_back();
            note = {row, {}, *type, m_player, cell.keysound};
        } else if (cell.symbol == '3') {
            closeHold(column, row, where);
        } else {
            m_log.add(Severity::Warning, "unknown-note", where,
                      Text::tr("The game does not know “%1” as a note, and leaves its column empty.")
                          .arg(QLatin1Char(cell.symbol)));
        }
    }

    void closeHold(std::size_t column, Row row, std::string_view where)
    {
        NoteColumn& notes = m_notes[column];
        const auto head = std::find_if(notes.rbegin(), notes.rend(),
                                       [&](const Note& n) { return n.row < row && n.type != NoteType::Keysound; });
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
        if (!m_openHeads[column].empty()) [[unlikely]] {
            m_hasAbandonedHeads = true;
            m_log.add(Severity::Warning, "hold-without-tail", m_openHeads[column],
                      Text::tr("The game deletes this hold: it has no tail before its column’s next note."));
        }
    }

    NoteGrid m_notes;
    std::vector<std::string_view> m_openHeads;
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
