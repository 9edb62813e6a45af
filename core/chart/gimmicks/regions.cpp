#include "core/chart/difficulty.h"
#include "core/chart/edits/beat_edits.h"
#include "core/chart/edits/refusal.h"
#include "core/chart/gimmicks/gimmicks.h"
#include "core/chart/gimmicks/time_keeper.h"
#include "core/chart/snap.h"
#include "core/text/numbers.h"

namespace footwork {
namespace {

using enum SegmentKind;

/// The first of the charts that has a head or a tail in the rows.
ChartIndex chartWithNotesIn(Range<Row> rows, const Song& song, const std::vector<std::size_t>& charts)
{
    const auto endsInside = [&](const Note& note) { return rows.contains(note.row) || rows.contains(note.lastRow()); };
    for (const std::size_t chart : charts) {
        for (const NoteColumn& column : song.charts[chart].notes) {
            if (std::ranges::any_of(notesTouching(column, rows), endsInside)) {
                return chart;
            }
        }
    }
    return {};
}

void setPause(Transaction& edit, Target target, SegmentKind kind, Row row, Seconds length)
{
    const auto old = itemsOn(segmentsFor(edit.song(), target.chart, kind), row);
    const double seconds = roundTo(length.value, 6);
    changeSegments(edit, target, kind, {old.begin(), old.end()},
                   seconds > 0 ? SegmentList{segmentAt(row, seconds)} : SegmentList());
}

void addSpan(Transaction& edit, const GimmickSite& site, SegmentKind kind)
{
    // The game consults only the latest span, so those that overlap become one.
    Range<Row> rows = site.rows;
    SegmentList merged;
    for (const Segment& span : segmentsFor(edit.song(), site.target.chart, kind)) {
        if (span.row < rows.end && span.endRow() > rows.begin) {
            rows = {std::min(rows.begin, span.row), std::max(rows.end, span.endRow())};
            merged.push_back(span);
        }
    }
    changeSegments(edit, site.target, kind, merged, {spanOver(rows)});
}

} // namespace

void regionToPause(Transaction& edit, const GimmickSite& site, SegmentKind kind)
{
    const Song& song = edit.song();
    const GameTiming before = song.gameTimingOf(site.target.chart);
    const std::vector<std::size_t> charts = chartsTimedBy(song, prepareTimingOwner(edit, site.target));
    Range<Row> rows = site.rows;
    requireNoNegativeTiming(rows, song, before);
    if (const ChartIndex chart = chartWithNotesIn({rows.begin + Row(1), rows.end}, song, charts)) {
        throw refusal(Text::tr("%1 has notes inside these beats, which would be lost.")
                          .arg(describeChart(song.charts[*chart], song.format())));
    }
    // The two ends become one row, on one side of the pause. A note on the other side keeps a line to itself.
    if (const Row far = kind == Stop ? rows.end : rows.begin; chartWithNotesIn(rowsThrough(far, far), song, charts)) {
        const auto fits = [&](int lines) { return Row(rowsPerMeasure / lines) < rows.length(); };
        const auto lines = std::ranges::find_if(quantisations, fits);
        if (lines == quantisations.end()) {
            throw refusal(Text::tr("There is no room between these notes."));
        }
        const Row kept(rowsPerMeasure / *lines);
        rows = kind == Stop ? Range{rows.begin, rows.end - kept} : Range{rows.begin + kept, rows.end};
    }
    const TempoMap& tempo = before.tempo();
    const Seconds due = tempo.timeAt(kind == Stop ? rows.begin : rows.end);
    closeGap(edit, site.target, rows);
    setPause(edit, site.target, Delay, rows.begin, due - tempo.pauseAt(rows.begin).begin);
    setPause(edit, site.target, Stop, rows.begin, tempo.pauseAt(rows.end).end - due);
}

void regionToWarp(Transaction& edit, const GimmickSite& site)
{
    TimeKeeper keeper(edit, site.target);
    addSpan(edit, site, Warp);
    keeper.payWithStops({site.rows.begin, site.rows.end});
}

void regionToFake(Transaction& edit, const GimmickSite& site)
{
    addSpan(edit, site, Fake);
}

} // namespace footwork
