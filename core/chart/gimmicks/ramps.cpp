#include "core/chart/edits/refusal.h"
#include "core/chart/gimmicks/gimmicks.h"
#include "core/chart/gimmicks/time_keeper.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork {
namespace {

Cuts cutsOf(const Song& song, const GimmickSite& site, Stride stride)
{
    const auto [begin, end] = site.rows;
    Cuts cuts{begin};
    const auto add = [&](Row row) {
        if (row > cuts.back()) {
            cuts.push_back(row);
        }
    };
    if (stride) {
        for (int line = (begin.value * *stride) / rowsPerMeasure; line * rowsPerMeasure < end.value * *stride; ++line) {
            add(Row(line * rowsPerMeasure / *stride));
        }
    } else {
        forEachInOrder(song.notesOf(site.target.chart), site.rows,
                       [&](const Note& note, std::size_t) { add(note.row); });
    }
    add(end);
    return cuts;
}

/// Gives the ramp's value on a row, which may be a fraction.
auto valuesOver(Range<Row> rows, const Ramp& ramp)
{
    return [rows, &ramp, curve = QEasingCurve(ramp.curve)](double row) {
        const double along = curve.valueForProgress((row - rows.begin.value) / rows.length().value);
        return roundTo(std::lerp(ramp.from, ramp.to, along), 6);
    };
}

/// The value in the middle of each cell.
std::vector<double> stepsOf(const Ramp& ramp, const Cuts& cuts)
{
    const auto valueAt = valuesOver({cuts.front(), cuts.back()}, ramp);
    std::vector<double> values;
    values.reserve(cuts.size());
    for (std::size_t cell = 0; cell + 1 < cuts.size(); ++cell) {
        values.push_back(valueAt((cuts[cell] + cuts[cell + 1]).value / 2.0));
    }
    return values;
}

/// The game slides each speed in from the one before, so the curve is a chain of slides.
SegmentList speedsOf(const Ramp& ramp, Cuts cuts, double ratioBefore)
{
    const Range<Row> rows{cuts.front(), cuts.back()};
    const auto valueAt = valuesOver(rows, ramp);
    SegmentList speeds;
    if (ramp.from != ratioBefore) {
        // A row holds one entry, so the jump to the first value takes a row of its own.
        speeds.push_back(segmentAt(rows.begin, ramp.from));
        cuts.front() += Row(1);
    }
    for (std::size_t cell = 0; cell + 1 < cuts.size(); ++cell) {
        if (const Row length = cuts[cell + 1] - cuts[cell]; length > Row(0)) {
            speeds.push_back(segmentAt(cuts[cell], valueAt(cuts[cell + 1].value)));
            speeds.back().numbers[1] = roundTo(toBeat(length).value, 6);
        }
    }
    return speeds;
}

} // namespace

void stutter(Transaction& edit, const GimmickSite& site, double factor, Stride stride)
{
    rampTempo(edit, site, {factor, factor, QEasingCurve::Linear, stride}, true);
}

void addPaidStop(Transaction& edit, const GimmickSite& site, Seconds length)
{
    TimeKeeper keeper(edit, site.target);
    if (const Seconds most = movingTimeOf(site.rows, keeper.wanted()); length >= most) {
        throw refusal(
            Text::tr("These beats take %1 s, and can pay only for a shorter stop.").arg(showNumber(most.value, 3)));
    }
    changeSegments(edit, site.target, SegmentKind::Stop, {},
                   {lengthened(keeper.wanted()[SegmentKind::Stop], site.rows.begin, length)});
    keeper.payWithTempo({site.rows.begin, site.rows.end});
}

void rampTempo(Transaction& edit, const GimmickSite& site, const Ramp& ramp, bool paysWithStops)
{
    if (paysWithStops && std::min(ramp.from, ramp.to) < 1) {
        throw refusal(Text::tr("Stops can pay only for a faster tempo. Use ratios from 1, or scale the ramp."));
    }
    TimeKeeper keeper(edit, site.target);
    const Cuts cuts = cutsOf(edit.song(), site, ramp.stride);
    keeper.scaleTempo(cuts, stepsOf(ramp, cuts));
    if (paysWithStops) {
        keeper.payWithStops(cuts);
    } else {
        keeper.payWithTempo({cuts.front(), cuts.back()});
    }
}

void rampRatio(Transaction& edit, const GimmickSite& site, SegmentKind kind, const Ramp& ramp, bool returns)
{
    const Cuts cuts = cutsOf(edit.song(), site, ramp.stride);
    SegmentList entries;
    if (kind == SegmentKind::Speed) {
        const Segment* before = latestAt(segmentsFor(edit.song(), site.target.chart, kind), site.rows.begin - Row(1));
        entries = speedsOf(ramp, cuts, before ? before->value() : 1);
    } else {
        for (const double ratio : stepsOf(ramp, cuts)) {
            entries.push_back(segmentAt(cuts[entries.size()], ratio));
        }
    }
    if (!returns && itemsOn(segmentsFor(edit.song(), site.target.chart, kind), site.rows.end).empty()) {
        entries.push_back(segmentAt(site.rows.end, valuesOver(site.rows, ramp)(site.rows.end.value)));
    }
    replaceState(edit, site.target, kind, site.rows, std::move(entries), returns);
}

} // namespace footwork
