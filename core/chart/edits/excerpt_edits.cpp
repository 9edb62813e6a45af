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
        removed = segmentsIn(edit.song(), target.chart, *cleared);
        for (const SegmentKind kind : allKinds) {
            removed.segments[kind].resize(excerpt.segments[kind].empty() ? 0 : removed.segments[kind].size());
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
        std::erase_if(excerpt.notes[column], [&](const Note& note) { return !includes(notes[column], note); });
    }
    for (const SegmentKind kind : allKinds) {
        const SegmentList& list = segmentsFor(song, chart, kind);
        std::erase_if(excerpt.segments[kind], [&](const Segment& segment) { return !includes(list, segment); });
    }
    return excerpt;
}

} // namespace footwork
