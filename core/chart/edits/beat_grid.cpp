#include "core/chart/edits/beat_grid.h"

#include "core/chart/edits/beat_moves.h"
#include "core/text/numbers.h"

namespace footwork {
namespace {

using enum SegmentKind;

/// The chart's own grid, if nothing else depends on its rows.
std::optional<BeatGrid> bareGridOf(const Song& song, ChartIndex chart)
{
    const GameTiming timing = song.gameTimingOf(chart);
    bool isBare = timing[Stop].empty() && timing[Delay].empty() && timing[Warp].empty();
    for (std::size_t other = 0; other < song.charts.size(); ++other) {
        isBare = isBare && (&song.timingOf(other) != &song.timingOf(chart) || noteCount(song.notesOf(other)) == 0);
    }
    const SegmentList& written = segmentsFor(song, chart, Bpm);
    if (!isBare || written.empty() || written.front().row != Row(0)) {
        return std::nullopt;
    }
    return BeatGrid{-song.offsetOf(chart), written};
}

void replaceBpms(Transaction& edit, Target target, Range<Row> rows, const SegmentList& bpms)
{
    const auto old = itemsIn(segmentsFor(edit.song(), target.chart, Bpm), rows);
    changeSegments(edit, target, Bpm, {old.begin(), old.end()}, bpms);
}

} // namespace

TempoMap BeatGrid::tempo() const
{
    Timing timing{-start};
    timing.lists[Bpm] = bpms;
    return TempoMap(timing);
}

BeatGrid BeatGrid::scaled(double factor) const
{
    BeatGrid result{start};
    for (const Segment& bpm : bpms) {
        const Row row = toRow(toBeat(bpm.row) * factor);
        if (!result.bpms.empty() && result.bpms.back().row == row) {
            result.bpms.pop_back();
        }
        result.bpms.push_back(segmentAt(row, bpm.value() * factor));
    }
    return result;
}

BeatGrid BeatGrid::countedFrom(Beat beat) const
{
    const Row first = toRow(beat);
    BeatGrid result{tempo().timeAt(first), {inForceAt(bpms, first).movedTo(Row(0))}};
    for (const Segment& bpm : itemsIn(bpms, {std::max(first, Row(0)) + Row(1), farthestRow})) {
        result.bpms.push_back(bpm.movedTo(bpm.row - first));
    }
    return result;
}

BeatGrid BeatGrid::countedFrom(Seconds time) const
{
    return countedFrom(Beat(std::round(tempo().beatAt(time).value)));
}

void applyGrid(Transaction& edit, Target target, const BeatGrid& grid)
{
    changeOffset(edit, target, Seconds(roundTo(-grid.start.value, 6)));
    replaceBpms(edit, target, allRows, grid.bpms);
}

void applyGridIn(Transaction& edit, Target target, const BeatGrid& grid, Range<Row> rows)
{
    const Row bridge = rows.begin - Row(rowsPerMeasure);
    if (bridge > pinAt(edit.song(), target.chart, rows.begin - Row(1))) {
        pinBeat(edit, target, bridge);
    }
    moveBeat(edit, target, rows.begin, grid.start, LaterBeats::MoveAlong);
    SegmentList bpms;
    for (const Segment& bpm : grid.bpms) {
        bpms.push_back(bpm.movedTo(bpm.row + rows.begin));
    }
    replaceBpms(edit, target, {rows.begin, std::max(rows.end, bpms.back().row + Row(1))}, bpms);
}

void scaleTempo(Transaction& edit, Target target, double factor)
{
    SegmentList bpms = segmentsFor(edit.song(), target.chart, Bpm);
    if (bpms.empty()) {
        bpms = {suggestedSegment(edit.song(), target.chart, Bpm, Row(0))};
    }
    for (Segment& bpm : bpms) {
        bpm.numbers[0] *= factor;
    }
    const std::optional<BeatGrid> grid = bareGridOf(edit.song(), target.chart);
    replaceBpms(edit, target, allRows, grid ? grid->scaled(factor).bpms : bpms);
}

void moveBeatZero(Transaction& edit, Target target, Beat later)
{
    const Song& song = edit.song();
    if (const std::optional<BeatGrid> grid = bareGridOf(song, target.chart)) {
        applyGrid(edit, target, grid->countedFrom(later));
    } else {
        const double bpm = song.gameTimingOf(target.chart)[Bpm].front().value();
        nudgeOffset(edit, target, Seconds(roundTo(-later.value * 60 / bpm, 6)));
    }
}

} // namespace footwork
