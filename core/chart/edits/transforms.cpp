#include "core/chart/edits/transforms.h"

namespace footwork {
namespace {

template <class Change>
NoteGrid withEach(NoteGrid notes, Change change)
{
    for (NoteColumn& column : notes) {
        std::ranges::for_each(column, change);
    }
    return notes;
}

void countCollisions(const NoteColumn& notes, Collisions& found)
{
    std::optional<Row> previous;
    Row reach = -farthestRow;
    for (const Note& note : notes) {
        const bool isCovered = note.type == NoteType::Keysound ? note.row == reach : note.row <= reach;
        if (isCovered || note.row == previous) {
            found = {found.count + 1, std::min(found.first, note.row)};
        }
        previous = note.row;
        reach = std::max(reach, note.lastRow());
    }
}

} // namespace

NoteGrid scaled(NoteGrid notes, Row origin, Ratio ratio)
{
    const auto moved = [&](Row row) {
        const double distance = static_cast<double>((row - origin).value) * ratio.numerator / ratio.denominator;
        return origin + Row(static_cast<int>(std::lround(std::min<double>(distance, farthestRow.value))));
    };
    return withEach(std::move(notes), [&](Note& note) {
        const Row tail = moved(note.lastRow());
        note.row = moved(note.row);
        note.length = hasTail(note.type) ? std::max(tail - note.row, Row(1)) : Row(0);
    });
}

NoteGrid quantised(NoteGrid notes, Snap snap)
{
    return withEach(std::move(notes), [snap](Note& note) {
        const Row tail = snap.nearest(toBeat(note.lastRow()));
        note.row = snap.nearest(toBeat(note.row));
        note.length = hasTail(note.type) ? std::max(tail, snap.stepped(toBeat(note.row), 1)) - note.row : Row(0);
    });
}

NoteGrid converted(NoteGrid notes, NoteType type, Snap snap)
{
    return withEach(std::move(notes), [=](Note& note) {
        if (note.type == NoteType::Keysound) {
            return;
        }
        if (hasTail(type) != hasTail(note.type)) {
            note.length = hasTail(type) ? toRow(snap.step()) : Row(0);
        }
        note.type = type;
    });
}

NoteGrid withPlayersSwapped(NoteGrid notes)
{
    return withEach(std::move(notes), [](Note& note) { note.player = note.player == 0 ? 1 : 0; });
}

NoteGrid filtered(NoteGrid notes, const NoteFilter& keeps)
{
    for (std::size_t column = 0; column < notes.size(); ++column) {
        std::erase_if(notes[column], [&](const Note& note) { return !keeps(note, column); });
    }
    return notes;
}

Collisions collisionsOf(const NoteGrid& chart, const NoteGrid& removed, const NoteGrid& added)
{
    Collisions found;
    for (std::size_t column = 0; column < added.size(); ++column) {
        const NoteColumn& notes = added[column];
        NoteColumn kept;
        if (column < chart.size() && !notes.empty()) {
            const Row last = std::ranges::max(notes, {}, &Note::lastRow).lastRow();
            const auto near = notesTouching(chart[column], rowsThrough(notes.front().row, last));
            kept.assign(near.begin(), near.end());
        }
        NoteColumn all;
        std::ranges::merge(column < removed.size() ? without(kept, removed[column]) : kept, notes,
                           std::back_inserter(all), {}, &Note::row, &Note::row);
        countCollisions(all, found);
    }
    return found;
}

} // namespace footwork
