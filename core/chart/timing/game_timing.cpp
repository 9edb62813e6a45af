#include "core/chart/timing/game_timing.h"

#include "core/chart/timing/game_segments.h"

namespace footwork {
namespace {

using enum SegmentKind;

/// The game consults only the latest span, and adds its start and length as 32-bit beats.
bool isInSpan(const SegmentList& spans, Row row)
{
    const auto beatOf = [](Row r) { return static_cast<float>(r.value) / rowsPerBeat; };
    const Segment* span = latestAt(spans, row);
    return span && beatOf(row) < beatOf(span->row) + beatOf(span->length());
}

/// The row that the beat lies on or after.
Row rowBefore(Beat beat)
{
    const Row nearest = toRow(beat);
    return toBeat(nearest) > beat ? nearest - Row(1) : nearest;
}

} // namespace

GameTiming::GameTiming(const Timing& written, Seconds offset, Format format)
    : m_segments(gameSegmentsOf(written, offset, format)), m_tempo(m_segments), m_bars((*this)[TimeSignature])
{
    const SegmentList& scrolls = (*this)[Scroll];
    m_scrollPositions.reserve(scrolls.size());
    double position = 0;
    double ratio = scrolls.front().value();
    Row row;
    for (const Segment& scroll : scrolls) {
        position += toBeat(scroll.row - row).value * ratio;
        m_scrollPositions.push_back(position);
        ratio = scroll.value();
        row = scroll.row;
    }
}

bool GameTiming::isJudged(Row row) const
{
    const auto hasPause = [&] { return !itemsOn((*this)[Stop], row).empty() || !itemsOn((*this)[Delay], row).empty(); };
    return !isInSpan((*this)[Fake], row) && (!isInSpan((*this)[Warp], row) || hasPause());
}

bool GameTiming::isJudged(const Note& note) const
{
    return note.type != NoteType::Fake && note.type != NoteType::Keysound && isJudged(note.row);
}

double GameTiming::positionAt(Beat beat) const
{
    const SegmentList& scrolls = (*this)[Scroll];
    const Segment& scroll = inForceAt(scrolls, rowBefore(beat));
    return m_scrollPositions[static_cast<std::size_t>(&scroll - scrolls.data())] +
           (beat - toBeat(scroll.row)).value * scroll.value();
}

double GameTiming::speedAt(Seconds time) const
{
    const SegmentList& speeds = (*this)[Speed];
    // The game picks the entry by the nearest row, so it switches up to half a row early.
    const Segment& speed = inForceAt(speeds, toRow(m_tempo.beatAt(time)));
    const auto [ratio, length, unit] = speed.numbers;
    const double from = &speed == speeds.data() ? 1 : std::prev(&speed)->value();
    const Seconds start = m_tempo.pauseAt(speed.row).begin;
    const Seconds end =
        unit != 0 ? start + Seconds(length) : m_tempo.pauseAt(toRow(toBeat(speed.row) + Beat(length))).begin;
    if (length > 0 && time < start) {
        return from;
    }
    return time >= end || end <= start ? ratio : std::lerp(from, ratio, (time - start).value / (end - start).value);
}

} // namespace footwork
