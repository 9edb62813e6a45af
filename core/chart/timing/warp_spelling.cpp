#include "core/chart/timing/warp_spelling.h"

#include "core/text/numbers.h"

namespace footwork {
namespace {

using enum SegmentKind;

/// The skip is reckoned at the tempo that follows the warp. A stop inside would be swallowed, so it is cut there.
void spellWarp(Range<Row> warp, const GameTiming& game, WarpSpelling spelling, Timing& sm)
{
    const double bpm = inForceAt(game[Bpm], warp.end).value();
    // The game ignores a negative starting tempo.
    const bool usesBpms = spelling == WarpSpelling::NegativeBpms && warp.begin > Row(0);
    if (usesBpms || !itemsIn(game[Bpm], rowsThrough(warp.begin + Row(1), warp.end)).empty()) {
        std::erase_if(sm.lists[Bpm], [&](const Segment& s) { return s.row >= warp.begin && s.row <= warp.end; });
        if (!usesBpms) {
            sm.lists[Bpm].push_back(segmentAt(warp.begin, bpm));
        }
    }
    Row start = warp.begin;
    const auto skipTo = [&](Row end) {
        if (usesBpms) {
            sm.lists[Bpm].push_back(segmentAt(start, -bpm));
            sm.lists[Bpm].push_back(segmentAt(start, bpm).movedTo(Beat(roundTo(toBeat(start + end).value / 2, 6))));
        } else {
            sm.lists[Stop].push_back(
                segmentAt(start, -std::max(roundTo(toBeat(end - start).value * 60 / bpm, 6), 1e-6)));
        }
        start = end;
    };
    for (const Segment& stop : itemsIn(game[Stop], {warp.begin + Row(1), warp.end})) {
        skipTo(stop.row);
    }
    skipTo(warp.end);
}

} // namespace

void spellWarps(const GameTiming& game, WarpSpelling spelling, Timing& sm)
{
    sm.lists[Bpm] = game[Bpm];
    for (const SegmentKind kind : {Bpm, Stop}) {
        std::ranges::transform(sm.lists[kind], sm.lists[kind].begin(),
                               [](const Segment& s) { return s.movedTo(s.row); });
    }
    for (const Range<Row>& warp : game.tempo().warps()) {
        spellWarp(warp, game, spelling, sm);
    }
    for (const SegmentKind kind : {Bpm, Stop}) {
        std::ranges::stable_sort(sm.lists[kind], {}, &Segment::beat);
    }
}

} // namespace footwork
