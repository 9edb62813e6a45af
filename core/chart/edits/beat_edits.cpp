#include "core/chart/edits/beat_edits.h"

#include "core/chart/analysis/foot_overrides.h"
#include "core/chart/backgrounds/change.h"
#include "core/chart/cues.h"
#include "core/chart/edits/note_edits.h"
#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"

namespace footwork {
namespace {

/// Where rows go when beats are inserted or deleted.
struct BeatShift {
    Row at;
    /// Negative for a deletion.
    Row length;
    bool keepsFirstNotes = false;

    bool deletes(Row row) const { return row >= at && row < at - length; }
    Row start(Row row) const { return row < at ? row : std::max(row + length, at); }
    /// What ends at the place is not stretched.
    Row end(Row row) const { return row <= at ? row : start(row); }

    /// Keeps any distance from the row, which counts in a background change or a negative BPM.
    Beat beat(Beat old) const
    {
        const Row row = toRow(old);
        const Beat fraction = deletes(row) ? Beat() : old - toBeat(row);
        const bool isOnRow = std::abs(fraction.value) < 0.0006; // within the rounding of three decimals
        return isOnRow ? toBeat(start(row)) : Beat(roundTo((toBeat(start(row)) + fraction).value, 6));
    }
};

NoteGrid shifted(const NoteGrid& notes, const BeatShift& shift)
{
    NoteGrid moved(notes.size());
    for (std::size_t column = 0; column < notes.size(); ++column) {
        for (const Note& note : notes[column]) {
            if (!shift.deletes(note.row) || (shift.keepsFirstNotes && note.row == shift.at)) {
                const Row head = shift.start(note.row);
                moved[column].push_back(stretched(note, head, std::max(head, shift.end(note.lastRow()))));
            }
        }
    }
    return moved;
}

void shiftNotes(Transaction& edit, std::size_t chart, const BeatShift& shift)
{
    const NoteGrid& notes = edit.song().charts.at(chart).notes;
    NoteGrid old(notes.size());
    for (std::size_t column = 0; column < notes.size(); ++column) {
        const auto touched = notesTouching(notes[column], {shift.at, farthestRow});
        old[column].assign(touched.begin(), touched.end());
        edit.replaceNotes(chart, column, touched, {});
    }
    for (std::size_t column = 0; const NoteColumn& moved : shifted(old, shift)) {
        putNotes(edit, chart, column++, moved);
    }
    feet::moveOverrides(edit, chart, old, [&](const NoteGrid& some) { return shifted(some, shift); });
}

std::optional<Segment> shifted(const Segment& segment, SegmentKind kind, const BeatShift& shift)
{
    const Nature nature = infoOf(kind).nature;
    if (nature == Nature::Span) {
        const Range<Row> rows{shift.start(segment.row), shift.end(segment.endRow())};
        Segment span = rows.begin == segment.row ? segment : segment.movedTo(rows.begin);
        span.numbers[0] = rows.length() == segment.length() ? span.value() : roundTo(toBeat(rows.length()).value, 6);
        return rows.empty() ? std::nullopt : std::optional(span);
    }
    if (nature == Nature::Pause && shift.deletes(segment.row)) {
        return {};
    }
    const bool stays = segment.row < shift.at || (nature == Nature::State && segment.row <= Row(0)) ||
                       (nature == Nature::Picture && segment.beat >= noSongBackgroundBeat);
    return stays ? segment : segment.movedTo(shift.beat(segment.beat));
}

void shiftSegments(Transaction& edit, ChartIndex owner, SegmentKind kind, const BeatShift& shift)
{
    const SegmentList& list = edit.song().timingOf(owner).lists[kind];
    const bool collapses = shift.length < Row(0) && infoOf(kind).nature != Nature::Pause;
    // The game keeps one change of a background layer on each beat.
    const bool isLayer = !isTiming(kind) && kind != SegmentKind::Foreground;
    SegmentList moved;
    for (const Segment& old : list) {
        if (const std::optional<Segment> segment = shifted(old, kind, shift)) {
            if (!moved.empty() && ((collapses && moved.back().row == shift.at && segment->row == shift.at) ||
                                   (isLayer && moved.back().beat == segment->beat))) {
                moved.pop_back();
            }
            moved.push_back(*segment);
        }
    }
    if (kind == SegmentKind::Warp && moved != list) {
        requireSupport(edit.song(), kind);
    }
    edit.replaceSegments(owner, kind, list, std::move(moved));
}

void shiftAll(Transaction& edit, Target target, const BeatShift& shift, BeatScope scope)
{
    if (scope == BeatScope::Notes) {
        if (target.chart) {
            shiftNotes(edit, *target.chart, shift);
        }
        return;
    }
    const ChartIndex owner = prepareTimingOwner(edit, target);
    for (const std::size_t chart : chartsTimedBy(edit.song(), owner)) {
        shiftNotes(edit, chart, shift);
    }
    for (const SegmentKind kind : allKinds) {
        if (isTiming(kind) || !owner) {
            shiftSegments(edit, owner, kind, shift);
        }
    }
    if (owner && segmentCount(edit.song().timingOf(owner).lists) == 0) {
        edit.setOwnTiming(*owner, std::nullopt);
    }
    if (!owner) {
        CueList cards(edit.song(), {}, CueKind::Spellcard);
        for (std::size_t index = 0; index < cards.size(); ++index) {
            Cue card = cards[index];
            for (double* beat : {&card.span.begin, &card.span.end}) {
                *beat = toRow(Beat(*beat)) < shift.at ? *beat : shift.beat(Beat(*beat)).value;
            }
            cards.replace(index, card);
        }
        cards.store(edit);
    }
}

} // namespace

std::vector<std::size_t> chartsTimedBy(const Song& song, ChartIndex owner)
{
    std::vector<std::size_t> charts = song.playableCharts();
    std::erase_if(charts, [&](std::size_t chart) { return owner ? chart != owner : song.hasOwnTiming(chart); });
    return charts;
}

void insertBeats(Transaction& edit, Target target, Range<Row> rows, BeatScope scope)
{
    shiftAll(edit, target, {rows.begin, rows.length()}, scope);
}

void deleteBeats(Transaction& edit, Target target, Range<Row> rows, BeatScope scope)
{
    shiftAll(edit, target, {rows.begin, -rows.length()}, scope);
}

void closeGap(Transaction& edit, Target target, Range<Row> rows)
{
    shiftAll(edit, target, {rows.begin, -rows.length(), true}, BeatScope::NotesAndTiming);
}

} // namespace footwork
