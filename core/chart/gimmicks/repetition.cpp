#include "core/chart/edits/excerpt_edits.h"
#include "core/chart/edits/refusal.h"
#include "core/chart/gimmicks/gimmicks.h"
#include "core/chart/gimmicks/time_keeper.h"
#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork {
namespace {

using enum SegmentKind;

template <class Item, class Move>
std::vector<Item> repeated(const std::vector<Item>& cell, Row length, int copies, Move move)
{
    std::vector<Item> items;
    for (int copy = 1; copy <= copies; ++copy) {
        for (const Item& item : cell) {
            items.push_back(move(item, item.row + length * copy));
        }
    }
    return items;
}

void repeatSegments(Transaction& edit, const GimmickSite& site, SegmentKind kind, int copies, Range<Row> covered)
{
    const SegmentList& list = segmentsFor(edit.song(), site.target.chart, kind);
    const auto own = itemsIn(list, site.rows);
    if (own.empty()) {
        return;
    }
    const bool isState = infoOf(kind).nature == Nature::State;
    SegmentList cell(own.begin(), own.end());
    if (isState && cell.front().row > site.rows.begin) {
        cell.insert(cell.begin(), inForceAt(list, site.rows.begin).movedTo(site.rows.begin));
    }
    SegmentList entries = repeated(cell, site.rows.length(), copies,
                                   [](const Segment& segment, Row row) { return segment.movedTo(row); });
    if (isState) {
        replaceState(edit, site.target, kind, covered, std::move(entries));
    } else {
        const auto old = itemsIn(list, covered);
        changeSegments(edit, site.target, kind, {old.begin(), old.end()}, entries);
    }
}

} // namespace

void repeatCell(Transaction& edit, const GimmickSite& site, Repetition repetition)
{
    const Row length = site.rows.length();
    if (repetition.copies > (lastEditableRow - site.rows.end).value / length.value) {
        throw refusal(Text::tr("The copies would go past beat %1.").arg(showNumber(toBeat(lastEditableRow).value, 0)));
    }
    TimeKeeper keeper(edit, site.target);
    Cuts cuts;
    for (int copy = 0; copy <= repetition.copies; ++copy) {
        cuts.push_back(site.rows.end + length * copy);
    }
    const Range<Row> covered{cuts.front(), cuts.back()};
    for (const SegmentKind kind : {Bpm, Stop, Delay, Warp, Tickcount, Combo, Speed, Scroll, Fake}) {
        repeatSegments(edit, site, kind, repetition.copies, covered);
    }
    if (repetition.hasNotes) {
        Excerpt notes = notesIn(edit.song().notesOf(site.target.chart), site.rows);
        for (NoteColumn& column : notes.notes) {
            column = repeated(column, length, repetition.copies, [](Note note, Row row) {
                note.row = row;
                return note;
            });
        }
        paste(edit, site.target, notes, covered);
    }
    if (edit.isEmpty()) {
        throw refusal(Text::tr("These beats have no timing segments to repeat."));
    }
    if (repetition.keepsTime) {
        keeper.payWithTempo(cuts);
    }
}

} // namespace footwork
