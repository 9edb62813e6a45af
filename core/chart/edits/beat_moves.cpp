#include "core/chart/edits/beat_moves.h"

#include "core/chart/edits/refusal.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork {
namespace {

using enum SegmentKind;

constexpr Range<double> believableBpms{1, 10'000};

double bpmAt(const Song& song, ChartIndex chart, Row row)
{
    return suggestedSegment(song, chart, Bpm, row).value();
}

void setBpm(Transaction& edit, Target target, Row row, double bpm)
{
    const auto onRow = itemsOn(segmentsFor(edit.song(), target.chart, Bpm), row);
    if (onRow.empty()) {
        changeSegments(edit, target, Bpm, {}, {segmentAt(row, bpm)});
    } else {
        changeSegments(edit, target, Bpm, {onRow.back()}, {{onRow.back().beat, row, {bpm}}});
    }
}

/// With as few decimals, from three, as keep the end of the beats within a fiftieth of a millisecond.
double tidyBpm(double beats, Seconds duration)
{
    const double exact = 60 * beats / duration.value;
    int decimals = 3;
    while (decimals < 6 && std::abs(60 * beats / roundTo(exact, decimals) - duration.value) > 2e-5) {
        ++decimals;
    }
    return roundTo(exact, decimals);
}

/// Sets the tempo at the start of `rows`, which have no other, so that their end is due at `time`.
void fitTempo(Transaction& edit, Target target, Range<Row> rows, Seconds time)
{
    const Song& song = edit.song();
    const GameTiming timing = song.gameTimingOf(target.chart);
    Row warped;
    for (const Range<Row> warp : timing.tempo().warps()) {
        warped += std::max(std::min(warp.end, rows.end) - std::max(warp.begin, rows.begin), Row(0));
    }
    const double bpm = bpmAt(song, target.chart, rows.begin);
    // The warps of an .sm come from negative values, and their lengths would change with the tempo.
    if (bpm <= 0 || warped == rows.length() || (warped > Row(0) && song.format() == Format::Sm)) {
        throw refusal(Text::tr("A warp lies between this beat and a pin. Pin a beat on this side of the warp first."));
    }
    const double beats = toBeat(rows.length() - warped).value;
    const Seconds duration = Seconds(60 * beats / bpm) + time - timing.tempo().timeAt(rows.end);
    if (duration <= Seconds() || !believableBpms.contains(60 * beats / duration.value)) {
        throw refusal(Text::tr("A beat cannot move up to a pinned beat, or past it."));
    }
    setBpm(edit, target, rows.begin, tidyBpm(beats, duration));
}

struct Pin {
    Row row;
    Seconds time;
};

std::optional<Pin> pinAfter(const Song& song, ChartIndex chart, Row row)
{
    const auto later = itemsIn(segmentsFor(song, chart, Bpm), {row + Row(1), farthestRow});
    if (later.empty()) {
        return std::nullopt;
    }
    return Pin{later.front().row, song.gameTimingOf(chart).tempo().timeAt(later.front().row)};
}

} // namespace

void moveBeat(Transaction& edit, Target target, Row row, Seconds time, LaterBeats later)
{
    const Song& song = edit.song();
    const ChartIndex chart = target.chart;
    if (row < Row(0)) {
        throw refusal(Text::tr("Beats before beat 0 cannot be moved. Move beat 0."));
    }
    const std::optional<Pin> next = pinAfter(song, chart, row);
    const Row previous = pinAt(song, chart, row - Row(1));
    const bool continuesTempo = bpmAt(song, chart, row) == bpmAt(song, chart, previous);
    if (row == Row(0)) {
        const Seconds earlier = song.gameTimingOf(chart).tempo().timeAt(row) - time;
        changeOffset(edit, target, Seconds(roundTo((song.offsetOf(chart) + earlier).value, 4)));
    } else {
        fitTempo(edit, target, {previous, row}, time);
    }
    if (later == LaterBeats::StayPinned && next) {
        pinBeat(edit, target, row);
        fitTempo(edit, target, {row, next->row}, next->time);
    } else if (row > Row(0) && !next && continuesTempo &&
               (later == LaterBeats::StayPinned || isPinned(song, chart, row))) {
        // For an author working forward, the tempo just found is the best guess at what follows.
        setBpm(edit, target, row, bpmAt(song, chart, previous));
    }
}

bool isPinned(const Song& song, ChartIndex chart, Row row)
{
    return pinAt(song, chart, row) == row;
}

Row pinAt(const Song& song, ChartIndex chart, Row row)
{
    const Segment* latest = latestAt(segmentsFor(song, chart, Bpm), row);
    return latest ? std::max(latest->row, Row(0)) : Row(0);
}

void pinBeat(Transaction& edit, Target target, Row row)
{
    setBpm(edit, target, row, bpmAt(edit.song(), target.chart, row));
}

void unpinBeat(Transaction& edit, Target target, Row row)
{
    if (row <= Row(0)) {
        throw refusal(Text::tr("Beat 0 is always pinned."));
    }
    const Song& song = edit.song();
    const std::optional<Pin> next = pinAfter(song, target.chart, row);
    const Row previous = pinAt(song, target.chart, row - Row(1));
    const bool changesTempo = bpmAt(song, target.chart, row) != bpmAt(song, target.chart, previous);
    const auto onRow = itemsOn(segmentsFor(song, target.chart, Bpm), row);
    changeSegments(edit, target, Bpm, {onRow.begin(), onRow.end()}, {});
    if (next && changesTempo) {
        fitTempo(edit, target, {previous, next->row}, next->time);
    }
}

void nudgeOffset(Transaction& edit, Target target, Seconds amount)
{
    if (amount != Seconds()) {
        changeOffset(edit, target, Seconds(roundTo((edit.song().offsetOf(target.chart) + amount).value, 9)));
    }
}

void nudgeBpm(Transaction& edit, Target target, Row row, double amount)
{
    if (amount != 0) {
        const Row pin = pinAt(edit.song(), target.chart, row);
        setBpm(edit, target, pin, roundTo(bpmAt(edit.song(), target.chart, pin) + amount, 9));
    }
}

} // namespace footwork
