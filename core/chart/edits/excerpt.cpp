#include "core/chart/edits/excerpt.h"

#include <QDataStream>
#include <QIODevice>

namespace footwork {
namespace {

/// Combines the two excerpts' lists, column by column and kind by kind.
template <class Combine>
Excerpt combined(Excerpt a, Excerpt b, Combine combine)
{
    a.notes.resize(std::max(a.notes.size(), b.notes.size()));
    b.notes.resize(a.notes.size());
    std::ranges::transform(a.notes, b.notes, a.notes.begin(), combine);
    for (const SegmentKind kind : allKinds) {
        a.segments[kind] = combine(a.segments[kind], b.segments[kind]);
    }
    return a;
}

void write(QDataStream& out, const Note& note)
{
    out << note.row.value << note.length.value << note.type << note.player << note.keysound.value_or(-1);
}

bool read(QDataStream& in, Note& note)
{
    int keysound = -1;
    in >> note.row.value >> note.length.value >> note.type >> note.player >> keysound;
    note.keysound = keysound == -1 ? std::nullopt : std::optional(keysound);
    return note.type <= NoteType::Keysound && note.player <= 1 && allRows.contains(note.length) &&
           (hasTail(note.type) ? note.length > Row(0) : note.length == Row(0));
}

void write(QDataStream& out, const Segment& segment)
{
    out << segment.beat.value << segment.numbers[0] << segment.numbers[1] << segment.numbers[2] << segment.texts;
}

bool read(QDataStream& in, Segment& segment)
{
    in >> segment.beat.value >> segment.numbers[0] >> segment.numbers[1] >> segment.numbers[2] >> segment.texts;
    const auto isFinite = [](double number) { return std::isfinite(number); };
    if (!isFinite(segment.beat.value) || !std::ranges::all_of(segment.numbers, isFinite)) {
        return false;
    }
    segment.row = toRow(segment.beat);
    return true;
}

template <class Item>
void writeList(QDataStream& out, const std::vector<Item>& items)
{
    out << static_cast<quint32>(items.size());
    for (const Item& item : items) {
        write(out, item);
    }
}

template <class Item>
void readList(QDataStream& in, std::vector<Item>& items)
{
    quint32 count = 0;
    for (in >> count; count > 0 && in.status() == QDataStream::Ok; --count) {
        const Row previous = items.empty() ? allRows.begin : items.back().row;
        if (Item& item = items.emplace_back(); !read(in, item) || !Range{previous, allRows.end}.contains(item.row)) {
            in.setStatus(QDataStream::ReadCorruptData);
        }
    }
}

} // namespace

Excerpt Excerpt::of(const Note& note, std::size_t column)
{
    Excerpt excerpt{NoteGrid(column + 1)};
    excerpt.notes.back().push_back(note);
    return excerpt;
}

Excerpt Excerpt::of(const Segment& segment, SegmentKind kind)
{
    Excerpt excerpt;
    excerpt.segments[kind].push_back(segment);
    return excerpt;
}

Range<Row> Excerpt::extent() const
{
    Range<Row> extent = extentOf(notes);
    for (const SegmentKind kind : allKinds) {
        if (const SegmentList& list = segments[kind]; !list.empty()) {
            const Range<Row> rows = rowsThrough(list.front().row, list.back().row);
            extent = extent.empty() ? rows : Range{std::min(extent.begin, rows.begin), std::max(extent.end, rows.end)};
        }
    }
    return extent;
}

Range<int> Excerpt::columns() const
{
    Range<int> used;
    for (int column = 0; const NoteColumn& list : notes) {
        if (!list.empty()) {
            used = {used.empty() ? column : used.begin, column + 1};
        }
        ++column;
    }
    return used;
}

Excerpt Excerpt::shifted(Row rows, int columns) const
{
    Excerpt moved = *this;
    if (columns < 0) {
        moved.notes.erase(moved.notes.begin(), moved.notes.begin() + std::min<qsizetype>(-columns, std::ssize(notes)));
    } else {
        moved.notes.insert(moved.notes.begin(), static_cast<std::size_t>(columns), {});
    }
    if (rows == Row(0)) {
        return moved;
    }
    for (NoteColumn& column : moved.notes) {
        for (Note& note : column) {
            note.row += rows;
        }
    }
    for (const SegmentKind kind : allKinds) {
        for (Segment& segment : moved.segments[kind]) {
            const bool isOnRow = isTiming(kind) || segment.isOnBeatOf(segment.movedTo(segment.row));
            segment = isOnRow ? segment.movedTo(segment.row + rows) : segment.movedTo(segment.beat + toBeat(rows));
        }
    }
    return moved;
}

Excerpt Excerpt::plus(const Excerpt& other) const
{
    return combined(*this, other, []<class Item>(const std::vector<Item>& a, const std::vector<Item>& b) {
        std::vector<Item> all;
        std::ranges::merge(a, without(b, a), std::back_inserter(all), {}, &Item::row, &Item::row);
        return all;
    });
}

Excerpt Excerpt::minus(const Excerpt& other) const
{
    return combined(*this, other, [](const auto& a, const auto& b) { return without(a, b); });
}

Excerpt notesIn(const NoteGrid& grid, Range<Row> rows)
{
    Excerpt excerpt;
    for (const NoteColumn& column : grid) {
        const auto notes = itemsIn(column, rows);
        excerpt.notes.emplace_back(notes.begin(), notes.end());
    }
    return excerpt;
}

QByteArray serialise(const Excerpt& excerpt)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << static_cast<quint8>(excerpt.notes.size());
    for (const NoteColumn& column : excerpt.notes) {
        writeList(out, column);
    }
    for (const SegmentKind kind : allKinds) {
        writeList(out, excerpt.segments[kind]);
    }
    return bytes;
}

Excerpt deserialise(const QByteArray& bytes)
{
    QDataStream in(bytes);
    quint8 columns = 0;
    in >> columns;
    Excerpt excerpt{NoteGrid(columns)};
    for (NoteColumn& column : excerpt.notes) {
        readList(in, column);
    }
    for (const SegmentKind kind : allKinds) {
        readList(in, excerpt.segments[kind]);
    }
    return in.status() == QDataStream::Ok ? excerpt : Excerpt();
}

} // namespace footwork
