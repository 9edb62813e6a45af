#include "core/chart/edits/timing_edits.h"

#include "core/chart/edits/refusal.h"
#include "core/chart/gimmicks/time_shift.h"
#include "core/text/text.h"

namespace footwork {
namespace {

void setSongTiming(Transaction& edit, const Timing& timing, Seconds offset)
{
    for (const SegmentKind kind : timingKinds) {
        edit.replaceSegments({}, kind, edit.song().timing.lists[kind], timing.lists[kind]);
    }
    changeOffset(edit, {}, offset);
}

} // namespace

void copyTiming(Transaction& edit, ChartIndex from, ChartIndex to)
{
    const Song& song = edit.song();
    if (from == to || (!song.hasOwnTiming(from) && !song.hasOwnTiming(to))) {
        return;
    }
    Timing timing = song.timingOf(from);
    timing.offset = song.offsetOf(from);
    if (to) {
        giveOwnTiming(edit, *to);
        edit.setOwnTiming(*to, song.hasOwnTiming(from) ? std::optional(timing) : std::nullopt);
    } else {
        setSongTiming(edit, timing, song.offsetOf(from));
    }
}

void respellWarps(Transaction& edit, WarpSpelling spelling)
{
    const GameTiming before = edit.song().gameTimingOf({});
    Timing timing = edit.song().timing;
    timing.lists[SegmentKind::Stop] = before[SegmentKind::Stop];
    spellWarps(before, spelling, timing);
    setSongTiming(edit, timing, before.offset());
    if (edit.song().gameTimingOf({}).tempo().warps() != before.tempo().warps() || shiftSince(before, edit.song(), {})) {
        throw refusal(Text::tr("These warps cannot be written that way without moving notes."));
    }
}

} // namespace footwork
