#include "core/chart/timing/game_segments.h"

#include "core/chart/segment_kinds.h"
#include "core/chart/timing/negative_timing.h"

#include <map>
#include <memory_resource>

namespace footwork {
namespace {

using ByRow = std::pmr::map<Row, const Segment*>;

/// A state removes an equal next entry, and is left out after an equal one.
void addState(ByRow& byRow, const Segment& entry, SegmentKind kind)
{
    auto place = byRow.lower_bound(entry.row);
    const bool isTaken = place != byRow.end() && place->first == entry.row;
    const auto before = place == byRow.begin() ? place : std::prev(place);
    const auto after = isTaken ? std::next(place) : place;
    if (after != byRow.end() && after != before && isSameState(*after->second, entry, kind)) {
        const auto next = byRow.erase(after);
        place = isTaken ? place : next;
    }
    if (!isSameState(*before->second, entry, kind)) {
        byRow.insert_or_assign(place, entry.row, &entry);
    } else if (isTaken && before != place) {
        byRow.erase(place);
    }
}

} // namespace

SegmentList acceptedOf(const SegmentList& sorted, SegmentKind kind)
{
    const bool isState = infoOf(kind).nature == Nature::State;
    SegmentList accepted;
    accepted.reserve(sorted.size());
    for (const Segment& segment : sorted) {
        if (!accepted.empty() && accepted.back().row == segment.row) {
            accepted.pop_back();
        }
        if (!isState || accepted.empty() || !isSameState(accepted.back(), segment, kind)) {
            accepted.push_back(segment);
        }
    }
    return accepted;
}

SegmentList acceptedInFileOrder(const std::vector<Segment>& entries, SegmentKind kind)
{
    const bool isState = infoOf(kind).nature == Nature::State;
    std::pmr::monotonic_buffer_resource nodes;
    ByRow byRow(&nodes);
    for (const Segment& entry : entries) {
        if (isState && !byRow.empty()) {
            addState(byRow, entry, kind);
        } else {
            byRow.insert_or_assign(entry.row, &entry);
        }
    }
    SegmentList accepted;
    accepted.reserve(byRow.size());
    for (const auto& [row, segment] : byRow) {
        accepted.push_back(*segment);
    }
    return accepted;
}

Timing gameSegmentsOf(const Timing& written, Seconds offset, Format format)
{
    const Timing converted = format == Format::Sm ? resolveNegativeTiming(written, offset) : Timing{offset};
    Timing game{converted.offset};
    for (const SegmentKind kind : timingKinds) {
        const bool isConverted = isRawTempo(kind, format) || (format == Format::Sm && kind == SegmentKind::Warp);
        SegmentList& list = game.lists[kind] = acceptedOf((isConverted ? converted : written).lists[kind], kind);
        if (list.empty() && infoOf(kind).nature == Nature::State) {
            list.push_back(infoOf(kind).standard);
        }
    }
    Segment& firstBpm = game.lists[SegmentKind::Bpm].front();
    firstBpm = firstBpm.movedTo(Row(0));
    return game;
}

} // namespace footwork
