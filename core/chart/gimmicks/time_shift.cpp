#include "core/chart/gimmicks/time_shift.h"

#include "core/chart/edits/beat_edits.h"
#include "core/chart/gimmicks/time_keeper.h"

namespace footwork {
namespace {

using enum SegmentKind;

/// The rows of the notes that follow a chart's timing.
class TimedNotes {
public:
    TimedNotes(const Song& song, ChartIndex chart)
    {
        for (const std::size_t index : chartsTimedBy(song, song.hasOwnTiming(chart) ? chart : ChartIndex())) {
            m_last = std::max(m_last, extentOf(song.charts[index].notes).end - Row(1));
            for (const NoteColumn& column : song.charts[index].notes) {
                m_columns.push_back(&column);
            }
        }
    }

    /// Negative when there is none.
    Row last() const { return m_last; }

    /// The next head, or else the last tail.
    Row after(Row row) const
    {
        Row next = m_last;
        for (const NoteColumn* column : m_columns) {
            if (const auto later = itemsIn(*column, {row + Row(1), next}); !later.empty()) {
                next = later.front().row;
            }
        }
        return next;
    }

private:
    std::vector<const NoteColumn*> m_columns;
    Row m_last{-1};
};

/// From the first row on which two timings differ to the last, which is farthestRow if they go on differing.
Range<Row> differenceOf(const GameTiming& a, const GameTiming& b)
{
    Range<Row> rows{farthestRow, -farthestRow};
    for (const SegmentKind kind : {Bpm, Stop, Delay, Warp}) {
        for (const auto& [one, other] : {std::pair(&a[kind], &b[kind]), std::pair(&b[kind], &a[kind])}) {
            for (const Segment& segment : without(*one, *other)) {
                Row end = kind == Warp ? segment.endRow() : segment.row;
                if (kind == Bpm && inForceAt(*other, segment.row).value() != segment.value()) {
                    const auto nextIn = [&](const SegmentList& list) {
                        const auto later = itemsIn(list, {segment.row + Row(1), farthestRow});
                        return later.empty() ? farthestRow : later.front().row;
                    };
                    end = std::min(nextIn(*one), nextIn(*other));
                }
                rows = {std::min(rows.begin, segment.row), std::max(rows.end, end)};
            }
        }
    }
    return rows;
}

} // namespace

std::optional<TimeShift> shiftSince(const GameTiming& before, const Song& song, ChartIndex chart)
{
    const GameTiming after = song.gameTimingOf(chart);
    const Row last = TimedNotes(song, chart).last();
    TimeShift shift{{}, {}, after.tempo().timeAt(last) - before.tempo().timeAt(last)};
    if (last < Row(0) || std::abs(shift.amount.value) <= smallestMove.value) {
        return {};
    }
    const Range<Row> rows = differenceOf(before, after);
    const bool drifts = rows.end > last;
    // The last note may lie inside a gimmick that pays for itself.
    if (drifts && rows.end < farthestRow &&
        std::abs((after.tempo().timeAt(rows.end) - before.tempo().timeAt(rows.end)).value) <= smallestMove.value) {
        return {};
    }
    if (before.offset() == after.offset() && (rows.begin > Row(0) || !drifts)) {
        shift.start = rows.begin;
    }
    if (!drifts) {
        shift.settled = std::max(rows.end, Row(0));
    }
    return shift;
}

std::optional<Strays> straysSince(const GameTiming& before, const Song& song, ChartIndex chart)
{
    const GameTiming after = song.gameTimingOf(chart);
    const Range<Row> rows = differenceOf(before, after);
    const TimedNotes notes(song, chart);
    std::optional<Strays> strays;
    for (Row row = std::max(rows.begin, Row(0)) - Row(1); row < std::min(rows.end, notes.last());) {
        row = notes.after(row);
        const Seconds amount = after.tempo().timeAt(row) - before.tempo().timeAt(row);
        if (std::abs(amount.value) > smallestMove.value) {
            const Strays known = strays.value_or(Strays{row, row, amount});
            strays = {known.first, row,
                      std::abs(amount.value) > std::abs(known.largest.value) ? amount : known.largest};
        }
    }
    return strays;
}

void compensate(Transaction& edit, Target target, const GameTiming& before)
{
    const Song& song = edit.song();
    const std::optional<TimeShift> shift = shiftSince(before, song, target.chart);
    if (!shift || !shift->start) {
        return;
    }
    const Row start = *shift->start;
    const Row settled = shift->settled.value_or(start + Row(rowsPerMeasure));
    if (!shift->settled) {
        const Range<Row> rest{settled, farthestRow};
        requireNoNegativeTiming(rest, song, before);
        SegmentList tempos{inForceAt(before[Bpm], settled).movedTo(settled)};
        std::ranges::copy(itemsIn(before[Bpm], {settled + Row(1), farthestRow}), std::back_inserter(tempos));
        replaceState(edit, target, Bpm, rest, std::move(tempos), false);
    }
    const GameTiming now = song.gameTimingOf(target.chart);
    const Seconds late = now.tempo().pauseAt(settled).end - before.tempo().pauseAt(settled).end;
    TimeKeeper keeper(edit, target, before);
    if (late < Seconds(0) && start < settled) {
        keeper.payWithStops({start, settled + Row(1)});
        return;
    }
    // The nearest note that can be reached on time at no more than five times the tempo.
    const TimedNotes notes(song, target.chart);
    Row end = std::max(notes.after(settled), settled + Row(1));
    while (end < notes.last() && movingTimeOf({settled, end}, now) <= std::max(late * 1.25, smallestMove)) {
        end = notes.after(end);
    }
    keeper.payWithTempo({settled, end});
}

void compensateForBeats(Transaction& edit, Target target, Range<Row> rows, Seconds shift)
{
    if (shift > Seconds(0)) {
        changeSegments(edit, target, Warp, {}, {spanOver(rows)});
    } else {
        changeSegments(edit, target, Delay, {},
                       {lengthened(segmentsFor(edit.song(), target.chart, Delay), rows.begin, -shift)});
    }
}

} // namespace footwork
