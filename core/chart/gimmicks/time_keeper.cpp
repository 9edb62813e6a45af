#include "core/chart/gimmicks/time_keeper.h"

#include "core/chart/edits/refusal.h"
#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork {
namespace {

using enum SegmentKind;

Failure cannotKeepTime(Row row)
{
    return refusal(
        Text::tr("The notes from beat %1 on could not be kept at their times. Take more beats, or smaller values.")
            .arg(showBeat(row)));
}

/// Gives the times at which rising rows are reached, before their delays, without a search for each.
auto arrivalsIn(const GameTiming& timing)
{
    return [&delays = timing[Delay], walker = TempoMap::Walker(timing.tempo())](Row row) mutable {
        const auto delay = itemsOn(delays, row);
        return walker.timeAt(row) - Seconds(delay.empty() ? 0 : delay.front().value());
    };
}

/// The BPMs from the first cut up to the last, with those of each cell multiplied by its factor.
SegmentList scaledBpms(const SegmentList& bpms, const Cuts& cuts, const std::vector<double>& factors)
{
    std::span<const Segment> changes = itemsIn(bpms, {cuts.front(), cuts.back()});
    double bpm = inForceAt(bpms, cuts.front()).value();
    SegmentList entries;
    entries.reserve(cuts.size() + changes.size());
    for (std::size_t cell = 0; cell < factors.size(); ++cell) {
        const auto add = [&](Row row) {
            entries.push_back(segmentAt(row, factors[cell] == 1 ? bpm : roundTo(bpm * factors[cell], 6)));
        };
        if (changes.empty() || changes.front().row > cuts[cell]) {
            add(cuts[cell]);
        }
        for (; !changes.empty() && changes.front().row < cuts[cell + 1]; changes = changes.subspan(1)) {
            bpm = changes.front().value();
            add(changes.front().row);
        }
    }
    return entries;
}

} // namespace

void requireNoNegativeTiming(Range<Row> rows, const Song& song, const GameTiming& timing)
{
    const auto touches = [&](Range<Row> warp) { return warp.begin < rows.end && warp.end > rows.begin; };
    if (song.format() == Format::Sm && std::ranges::any_of(timing.tempo().warps(), touches)) {
        throw Failure(needsSscCode, Text::tr("A negative BPM or stop is in the way. In an .ssc it would be a warp."));
    }
}

Seconds movingTimeOf(Range<Row> rows, const GameTiming& timing)
{
    Seconds time = timing.tempo().pauseAt(rows.end).begin - timing.tempo().pauseAt(rows.begin).begin;
    for (const SegmentKind kind : {Stop, Delay}) {
        for (const Segment& pause : itemsIn(timing[kind], rows)) {
            time -= Seconds(pause.value());
        }
    }
    return time;
}

Segment lengthened(const SegmentList& pauses, Row row, Seconds more)
{
    const auto old = itemsOn(pauses, row);
    return segmentAt(row, roundTo(more.value + (old.empty() ? 0 : old.front().value()), 6));
}

void replaceState(Transaction& edit, Target target, SegmentKind kind, Range<Row> rows, SegmentList entries,
                  bool returns)
{
    const SegmentList& list = segmentsFor(edit.song(), target.chart, kind);
    if (returns && itemsOn(list, rows.end).empty()) {
        entries.push_back((list.empty() ? infoOf(kind).standard : inForceAt(list, rows.end)).movedTo(rows.end));
        if (kind == Speed) {
            entries.back().numbers[1] = 0;
        }
    }
    // A first entry reaches back to the start, and must go on doing so.
    if (rows.begin > Row(0) && !list.empty() && list.front().row >= rows.begin) {
        entries.insert(entries.begin(), list.front().movedTo(Row(0)));
    }
    const auto repeats = [&](const Segment& a, const Segment& b) { return isSameState(a, b, kind); };
    entries.erase(std::ranges::unique(entries, repeats).begin(), entries.end());
    if (const Segment* before = latestAt(list, rows.begin - Row(1));
        before && rows.begin > Row(0) && repeats(*before, entries.front())) {
        entries.erase(entries.begin());
    }
    const auto old = itemsIn(list, rows);
    changeSegments(edit, target, kind, {old.begin(), old.end()}, entries);
}

TimeKeeper::TimeKeeper(Transaction& edit, Target target, GameTiming wanted)
    : m_edit(edit), m_target(target), m_wanted(std::move(wanted))
{
}

void TimeKeeper::scaleTempo(const Cuts& cuts, const std::vector<double>& factors)
{
    scaleTempo(cuts, factors, present());
}

void TimeKeeper::scaleTempo(const Cuts& cuts, const std::vector<double>& factors, const GameTiming& timing)
{
    const Range<Row> rows{cuts.front(), cuts.back()};
    requireNoNegativeTiming(rows, m_edit.song(), timing);
    replaceState(m_edit, m_target, Bpm, rows, scaledBpms(timing[Bpm], cuts, factors));
}

void TimeKeeper::payWithStops(const Cuts& cuts)
{
    const GameTiming timing = present();
    requireNoNegativeTiming({cuts.front(), cuts.back()}, m_edit.song(), timing);
    SegmentList stops;
    double paid = 0;
    stops.reserve(cuts.size());
    auto wantedAt = arrivalsIn(m_wanted);
    auto reachedAt = arrivalsIn(timing);
    for (std::size_t cell = 0; cell + 1 < cuts.size(); ++cell) {
        const Seconds earliness = wantedAt(cuts[cell + 1]) - reachedAt(cuts[cell + 1]);
        if (const double owed = roundTo(earliness.value - paid, 6); owed > 0) {
            stops.push_back(lengthened(timing[Stop], cuts[cell], Seconds(owed)));
            paid += owed;
        }
    }
    changeSegments(m_edit, m_target, Stop, {}, stops);
    requireOnTime(cuts.back());
}

void TimeKeeper::payWithTempo(const Cuts& cuts)
{
    // Left to add up until it is this large, so that a cell which pays for itself keeps its round tempo.
    constexpr Seconds worthPaying{5e-6};
    const GameTiming timing = present();
    std::vector<double> factors;
    Seconds paid;
    for (std::size_t cell = 0; cell + 1 < cuts.size(); ++cell) {
        const Seconds owed = latenessOf(cuts[cell + 1], timing) - paid;
        const Seconds moving = movingTimeOf({cuts[cell], cuts[cell + 1]}, timing);
        if (std::abs(owed.value) < worthPaying.value) {
            factors.push_back(1);
        } else if (std::min(moving, moving - owed) < smallestMove) {
            throw cannotKeepTime(cuts[cell + 1]);
        } else {
            factors.push_back(moving.value / (moving - owed).value);
            paid += owed;
        }
    }
    scaleTempo(cuts, factors, timing);
    requireOnTime(cuts.back());
}

Seconds TimeKeeper::latenessOf(Row row, const GameTiming& timing) const
{
    return timing.tempo().pauseAt(row).begin - m_wanted.tempo().pauseAt(row).begin;
}

void TimeKeeper::requireOnTime(Row row) const
{
    // A warp that reaches past the row shows only further on.
    const GameTiming timing = present();
    for (const Row probe : {row, row + Row(rowsPerMeasure)}) {
        if (std::abs(latenessOf(probe, timing).value) > smallestMove.value) {
            throw cannotKeepTime(row);
        }
    }
}

} // namespace footwork
