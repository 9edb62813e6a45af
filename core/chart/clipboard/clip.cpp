#include "core/chart/clipboard/clip.h"

#include <QDataStream>
#include <QIODevice>

namespace footwork {
namespace {

Placement placedByTime(const Clip& clip, Row start, const TempoMap& tempo)
{
    const auto rowAfter = [&tempo, start, origin = tempo.timeAt(start)](Seconds time) {
        return time > Seconds(0) ? std::max(start, toRow(tempo.beatAt(origin + time))) : start;
    };
    Excerpt items;
    for (const TimedNote& timed : clip.timed) {
        Note note = timed.note;
        note.row = rowAfter(timed.head);
        note.length = hasTail(note.type) ? std::max(rowAfter(timed.tail) - note.row, Row(1)) : Row(0);
        items.notes.resize(std::max(items.notes.size(), timed.column + 1));
        items.notes[timed.column].push_back(note);
    }
    for (NoteColumn& column : items.notes) {
        if (!std::ranges::is_sorted(column, {}, &Note::row)) {
            std::ranges::stable_sort(column, {}, &Note::row);
        }
    }
    const Range<Row> rows = rowsThrough(start, std::max(rowAfter(clip.duration), items.extent().end - Row(1)));
    return {std::move(items), rows};
}

} // namespace

Clip clipOf(const Excerpt& items, Range<Row> rows, const TempoMap& tempo)
{
    const Seconds origin = tempo.timeAt(rows.begin);
    Clip clip{items.shifted(-rows.begin), rows.length(), {}, tempo.timeAt(rows.end - Row(1)) - origin};
    clip.timed.reserve(noteCount(items.notes));
    TempoMap::Walker heads(tempo);
    forEachInOrder(clip.items.notes, allRows, [&](const Note& note, std::size_t column) {
        const Seconds head = heads.timeAt(rows.begin + note.row);
        const Seconds tail = hasTail(note.type) ? tempo.timeAt(rows.begin + note.lastRow()) : head;
        clip.timed.push_back({column, note, head - origin, tail - origin});
    });
    return clip;
}

Placement placed(const Clip& clip, Row start, PasteUnit unit, const TempoMap& tempo)
{
    if (!clip.timed.empty() && (unit == PasteUnit::Time || clip.items.isEmpty())) {
        return placedByTime(clip, start, tempo);
    }
    return {clip.items.shifted(start), {start, start + clip.length}};
}

QByteArray serialise(const Clip& clip)
{
    QByteArray bytes;
    QDataStream out(&bytes, QIODevice::WriteOnly);
    out << serialise(clip.items) << clip.length.value << clip.duration.value;
    for (const TimedNote& timed : clip.timed) {
        out << timed.head.value << timed.tail.value;
    }
    return bytes;
}

Clip deserialiseClip(const QByteArray& bytes)
{
    QDataStream in(bytes);
    Clip clip;
    QByteArray items;
    in >> items >> clip.length.value >> clip.duration.value;
    clip.items = deserialise(items);
    bool isSound = allRows.contains(clip.length) && std::isfinite(clip.duration.value);
    forEachInOrder(clip.items.notes, allRows, [&](const Note& note, std::size_t column) {
        TimedNote& timed = clip.timed.emplace_back(TimedNote{column, note, {}, {}});
        in >> timed.head.value >> timed.tail.value;
        isSound = isSound && std::isfinite(timed.head.value) && std::isfinite(timed.tail.value);
    });
    return isSound && in.status() == QDataStream::Ok ? clip : Clip();
}

} // namespace footwork
