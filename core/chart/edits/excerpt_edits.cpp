#include "core/chart/edits/excerpt_edits.h"

#include "core/chart/edits/note_edits.h"
#include "core/chart/edits/refusal.h"
#include "core/text/text.h"

namespace footwork {
namespace {

void exchangeNotes(Transaction& edit, std::size_t chart, const NoteGrid& removed, NoteGrid added)
{
    const Chart& target = edit.song().charts.at(chart);
    for (std::size_t column = 0; column < std::min(removed.size(), target.notes.size()); ++column) {
        removeNotes(edit, chart, column, removed[column]);
    }
    for (std::size_t column = 0; column < std::min(added.size(), target.notes.size()); ++column) {
        for (Note& note : added[column]) {
            note.player = target.type->isRoutine() ? note.player : 0;
        }
        putNotes(edit, chart, column, added[column]);
    }
}

/// In one pass over the part of the list that the items span.
template <class Item>
void keepThoseIn(const std::vector<Item>& list, std::vector<Item>& items)
{
    if (items.empty()) {
        return;
    }
    auto next = std::ranges::lower_bound(list, items.front().row, {}, &Item::row);
    std::erase_if(items, [&](const Item& item) {
        next = std::find_if(next, list.end(), [&](const Item& other) { return other.row >= item.row; });
        const auto match =
            std::find_if(next, list.end(), [&](const Item& other) { return other.row > item.row || other == item; });
        return match == list.end() || match->row > item.row;
    });
}

} // namespace

void exchange(Transaction& edit, Target target, const Excerpt& removed, const Excerpt& added)
{
    const auto columns = static_cast<int>(edit.song().notesOf(target.chart).size());
    if (const int needed = added.columns().end; needed > columns) {
        throw refusal(columns == 0 ? Text::tr("Choose a chart to put the notes in.")
                                   : Text::tr("These notes need %n columns, and this chart has %1.", nullptr,
                                              static_cast<int>(needed))
                                         .arg(columns));
    }
    if (target.chart) {
        exchangeNotes(edit, *target.chart, removed.notes, added.notes);
    }
    for (const SegmentKind kind : allKinds) {
        changeSegments(edit, target, kind, removed.segments[kind], added.segments[kind]);
    }
}

void paste(Transaction& edit, Target target, const Excerpt& excerpt, std::optional<Range<Row>> cleared)
{
    Excerpt removed;
    if (cleared) {
        for (const SegmentKind kind : allKinds) {
            if (!excerpt.segments[kind].empty()) {
                const auto old = itemsIn(segmentsFor(edit.song(), target.chart, kind), *cleared);
                removed.segments[kind].assign(old.begin(), old.end());
            }
        }
        if (noteCount(excerpt.notes) > 0) {
            removed.notes = notesIn(edit.song().notesOf(target.chart), *cleared).notes;
        }
    }
    exchange(edit, target, removed, excerpt);
}

Excerpt segmentsIn(const Song& song, ChartIndex chart, Range<Row> rows)
{
    Excerpt excerpt;
    for (const SegmentKind kind : allKinds) {
        const auto segments = itemsIn(segmentsFor(song, chart, kind), rows);
        excerpt.segments[kind].assign(segments.begin(), segments.end());
    }
    return excerpt;
}

Excerpt stillPresent(const Song& song, ChartIndex chart, Excerpt excerpt)
{
    const NoteGrid& notes = song.notesOf(chart);
    excerpt.notes.resize(std::min(excerpt.notes.size(), notes.size()));
    for (std::size_t column = 0; column < excerpt.notes.size(); ++column) {
        keepThoseIn(notes[column], excerpt.notes[column]);
    }
    for (const SegmentKind kind : allKinds) {
        keepThoseIn(segmentsFor(song, chart, kind), excerpt.segments[kind]);
    }
    return excerpt;
}

} // namespace footwork
