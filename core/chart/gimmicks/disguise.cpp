#include "core/chart/edits/beat_edits.h"
#include "core/chart/edits/excerpt_edits.h"
#include "core/chart/edits/note_edits.h"
#include "core/chart/edits/refusal.h"
#include "core/chart/gimmicks/gimmicks.h"
#include "core/chart/gimmicks/time_keeper.h"
#include "core/text/text.h"

namespace footwork {
namespace {

constexpr Row measure{rowsPerMeasure};

Excerpt retyped(Excerpt excerpt, NoteType type)
{
    for (NoteColumn& column : excerpt.notes) {
        for (Note& note : column) {
            note = {note.row, {}, type, note.player};
        }
    }
    return excerpt;
}

Excerpt disguised(Excerpt notes, Disguise disguise)
{
    switch (disguise) {
    case Disguise::Taps:
        return retyped(std::move(notes), NoteType::Tap);
    case Disguise::Mines:
        return retyped(std::move(notes), NoteType::Mine);
    case Disguise::Lifts:
        return retyped(std::move(notes), NoteType::Lift);
    case Disguise::Mirrored:
        std::ranges::reverse(notes.notes);
        return notes;
    default:
        return {};
    }
}

/// The notes as silent scenery that stays within the rows, and out of the holds that run through them.
Excerpt sceneryOf(Excerpt excerpt, Range<Row> rows, const NoteGrid& chart)
{
    for (std::size_t column = 0; column < excerpt.notes.size(); ++column) {
        const bool isHeld = holdOver(chart[column], rows.begin + Row(1)) && itemsOn(chart[column], rows.begin).empty();
        std::erase_if(excerpt.notes[column], [&](const Note& n) { return isHeld || n.type == NoteType::Keysound; });
        for (Note& note : excerpt.notes[column]) {
            note = stretched(note, note.row, std::min(note.lastRow(), rows.end));
            note.keysound.reset();
        }
    }
    return excerpt;
}

} // namespace

void disguiseNotes(Transaction& edit, const GimmickSite& site, Disguise disguise, bool turnsIntoMines, Row lead)
{
    const Song& song = edit.song();
    Excerpt selected{site.selectedNotes};
    if (selected.isEmpty()) {
        throw refusal(Text::tr("Select the notes that are to change."));
    }
    requireSupport(song, SegmentKind::Warp);
    selected.notes.resize(song.notesOf(site.target.chart).size());
    // On a 64th, where the game's 32-bit sum of a warp's start and length is exact.
    const Row turn(std::max((selected.extent().begin - lead).value, 0) / 3 * 3);
    if (!song.gameTimingOf(site.target.chart).isJudged(turn)) {
        throw refusal(Text::tr("The change would fall in a warp or a fake span. Choose another lead."));
    }
    // Two measures fill the screen at the slowest usual speed.
    const int measures = std::max(2, ((selected.extent().end - turn).value + rowsPerMeasure - 1) / rowsPerMeasure);
    const Range<Row> copied{turn, turn + measure * measures};
    // An empty measure follows, or the copy would show behind the receptors after the warp.
    const Range<Row> skipped{turn, copied.end + measure};

    const NoteGrid& notes = song.notesOf(site.target.chart);
    const Excerpt others = sceneryOf(notesIn(notes, copied).minus(selected), copied, notes);
    const Excerpt doubles = sceneryOf(disguised(selected, disguise), copied, notes);
    const SegmentList scrolls = segmentsIn(song, site.target.chart, copied).segments[SegmentKind::Scroll];

    // The other charts have no use for the skipped beats.
    const Target target{site.target.chart, site.target.wantsOwnTiming || song.charts.size() > 1};
    if (turnsIntoMines) {
        exchange(edit, target, selected, retyped(selected, NoteType::Mine));
    }
    insertBeats(edit, target, skipped, BeatScope::NotesAndTiming);
    exchange(edit, target, {}, others);
    exchange(edit, target, {}, doubles);
    if (!scrolls.empty()) {
        replaceState(edit, target, SegmentKind::Scroll, {scrolls.front().row, skipped.end}, scrolls);
    }
    changeSegments(edit, target, SegmentKind::Warp, {}, {spanOver(skipped)});
}

} // namespace footwork
