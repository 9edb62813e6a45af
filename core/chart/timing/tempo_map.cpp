#include "core/chart/timing/tempo_map.h"

namespace footwork {
namespace {

using enum SegmentKind;

std::vector<Range<Row>> mergedWarps(const SegmentList& warps)
{
    std::vector<Range<Row>> merged;
    for (const Segment& warp : warps) {
        // The game never leaves a warp before beat 0.
        const Row end = std::clamp(warp.endRow(), Row(0), farthestRow);
        if (!merged.empty() && warp.row <= merged.back().end) {
            merged.back().end = std::max(merged.back().end, end);
        } else if (warp.row < end) {
            merged.push_back({warp.row, end});
        }
    }
    return merged;
}

/// The rows on which the tempo changes, a pause falls, or a warp begins or ends.
std::vector<Row> eventRows(const SegmentLists& lists, const std::vector<Range<Row>>& warps)
{
    std::vector<Row> rows;
    for (const auto& [begin, end] : warps) {
        rows.insert(rows.end(), {begin, end});
    }
    for (const SegmentKind kind : {Bpm, Stop, Delay}) {
        const auto sorted = std::ssize(rows);
        std::ranges::transform(lists[kind], std::back_inserter(rows), &Segment::row);
        std::ranges::inplace_merge(rows, rows.begin() + sorted);
    }
    rows.erase(std::ranges::unique(rows).begin(), rows.end());
    return rows;
}

/// The value of the list's next entry if it is on this row, which uses it up; else `otherwise`.
double take(std::span<const Segment>& list, Row row, double otherwise)
{
    if (list.empty() || list.front().row != row) {
        return otherwise;
    }
    return std::exchange(list, list.subspan(1)).front().value();
}

double secondsPerRow(double bpm)
{
    return 60 / (bpm * rowsPerBeat);
}

} // namespace

TempoMap::TempoMap(const Timing& game) : m_warps(mergedWarps(game.lists[Warp]))
{
    std::span<const Segment> bpms = game.lists[Bpm];
    std::span<const Segment> stops = game.lists[Stop];
    std::span<const Segment> delays = game.lists[Delay];
    auto warp = m_warps.begin();

    m_rows = eventRows(game.lists, m_warps);
    m_rows.insert(m_rows.begin(), m_rows.front() - Row(1));
    double bpm = bpms.front().value();
    Anchor previous{Row(0), {}, {}, -game.offset.value_or(Seconds()), secondsPerRow(bpm), bpm};
    m_anchors.reserve(m_rows.size());
    for (const Row row : m_rows) {
        if (warp != m_warps.end() && warp->end <= row) {
            ++warp;
        }
        bpm = take(bpms, row, bpm);
        const Seconds arrival = timeFrom(previous, row);
        const Seconds due = arrival + Seconds(take(delays, row, 0));
        const bool isWarping = warp != m_warps.end() && warp->contains(row);
        previous = {row, arrival, due, due + Seconds(take(stops, row, 0)), isWarping ? 0 : secondsPerRow(bpm), bpm};
        m_anchors.push_back(previous);
    }
}

Seconds TempoMap::timeAt(Beat beat) const
{
    const double row = beat.value * rowsPerBeat;
    if (std::abs(row - std::round(row)) < 1e-7 && std::abs(row) <= farthestRow.value) {
        return timeAt(Row(static_cast<int>(std::lround(row))));
    }
    const double limit = farthestRow.value;
    const Anchor& anchor = anchorAt(Row(static_cast<int>(std::clamp(std::floor(row), -limit, limit))));
    return anchor.departure + Seconds((row - anchor.row.value) * anchor.secondsPerRow);
}

Range<Seconds> TempoMap::pauseAt(Row row) const
{
    const Anchor& anchor = anchorAt(row);
    const Seconds due = timeFrom(anchor, row);
    return anchor.row == row ? Range<Seconds>{anchor.arrival, anchor.departure} : Range<Seconds>{due, due};
}

Beat TempoMap::beatAt(Seconds time) const
{
    const Anchor& anchor = anchorAt(time);
    if (time >= anchor.arrival && time <= anchor.departure) {
        return toBeat(anchor.row);
    }
    return toBeat(anchor.row) + Beat((time - anchor.departure).value * anchor.bpm / 60);
}

const TempoMap::Anchor& TempoMap::anchorAt(Row row) const
{
    // A binary search without branches: rows asked for at random defeat the processor's guesses.
    std::size_t index = 0;
    for (std::size_t count = m_rows.size(); count > 1; count -= count / 2) {
        index += m_rows[index + count / 2].value <= row.value ? count / 2 : 0;
    }
    return m_anchors[index];
}

const TempoMap::Anchor& TempoMap::anchorAt(Seconds time) const
{
    return *(std::ranges::upper_bound(m_anchors.begin() + 1, m_anchors.end(), time, {}, &Anchor::arrival) - 1);
}

} // namespace footwork
