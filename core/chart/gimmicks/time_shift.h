#pragma once

#include "core/chart/edits/segment_edits.h"

namespace footwork {

/// How far a change of timing moved the notes after it.
struct TimeShift {
    /// Where the timings first differ. Empty when the offset or the starting tempo does, which is a matter of sync.
    std::optional<Row> start;
    /// After this row all notes moved alike. Empty when they drift further to the end.
    std::optional<Row> settled;
    /// Of the last note. Positive when it is later.
    Seconds amount;
};

/// From `before` to the chart's present timing, over all charts that share it. Empty when their last note stayed, or
/// when the timings meet again after it.
std::optional<TimeShift> shiftSince(const GameTiming& before, const Song& song, ChartIndex chart);

/// Notes that a change of timing took off their times only for a stretch.
struct Strays {
    Row first;
    Row last;
    /// Of the one that moved most. Positive when it is later.
    Seconds largest;
};

/// Like `shiftSince`, for when that is empty.
std::optional<Strays> straysSince(const GameTiming& before, const Song& song, ChartIndex chart);

/// Brings the later notes back, by a stop or by the tempo up to the next note. A drift is first cut to one measure.
void compensate(Transaction& edit, Target target, const GameTiming& before);

/// Makes up for inserting or deleting the rows, which moved the later notes by `shift`, with a warp or a delay.
void compensateForBeats(Transaction& edit, Target target, Range<Row> rows, Seconds shift);

} // namespace footwork
