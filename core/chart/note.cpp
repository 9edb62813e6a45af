#include "core/chart/note.h"

#include "core/text/text.h"

namespace footwork {

QString nameOf(NoteType type)
{
    const std::array names{Text::tr("tap"),  Text::tr("hold"), Text::tr("roll"),    Text::tr("mine"),
                           Text::tr("lift"), Text::tr("fake"), Text::tr("keysound")};
    return names.at(static_cast<std::size_t>(type));
}

const Note* holdOver(const NoteColumn& column, Row row)
{
    for (std::size_t index = indexFrom(column, row); index-- > 0;) {
        if (const Note& note = column[index]; note.type != NoteType::Keysound) {
            return note.lastRow() >= row ? &note : nullptr;
        }
    }
    return nullptr;
}

std::span<const Note> notesTouching(const NoteColumn& column, Range<Row> rows)
{
    const Note* hold = holdOver(column, rows.begin);
    return itemsIn(column, {hold ? hold->row : rows.begin, rows.end});
}

std::size_t noteCount(const NoteGrid& grid)
{
    std::size_t count = 0;
    for (const NoteColumn& column : grid) {
        count += column.size();
    }
    return count;
}

Range<Row> extentOf(const NoteGrid& grid)
{
    Row first = farthestRow;
    Row last = -farthestRow;
    for (const NoteColumn& column : grid) {
        if (!column.empty()) {
            const Note* hold = holdOver(column, column.back().row);
            first = std::min(first, column.front().row);
            last = std::max({last, column.back().lastRow(), hold ? hold->lastRow() : last});
        }
    }
    return first <= last ? rowsThrough(first, last) : Range<Row>{};
}

} // namespace footwork
