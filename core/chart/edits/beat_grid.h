#pragma once

#include "core/chart/edits/segment_edits.h"

namespace footwork {

/// Where beats fall in the music, without pauses or warps: what detection or tapping proposes.
struct BeatGrid {
    Seconds start;    ///< The time of beat 0.
    SegmentList bpms; ///< The first is on beat 0.

    TempoMap tempo() const;
    /// Counts `factor` times as many beats. Changes of tempo keep their times.
    BeatGrid scaled(double factor) const;
    /// The same lines, counted from another of them.
    BeatGrid countedFrom(Beat beat) const;
    /// Counted from the beat that is nearest to `time`.
    BeatGrid countedFrom(Seconds time) const;
};

/// Replaces the offset and every BPM. Other segments stay on their beats.
void applyGrid(Transaction& edit, Target target, const BeatGrid& grid);

/// Lays the grid down from the first of `rows`, in place of their BPMs. The four beats before stretch to meet it.
void applyGridIn(Transaction& edit, Target target, const BeatGrid& grid, Range<Row> rows);

// In a chart that is still bare, these two leave each change of tempo on its sound. Once there are notes or pauses,
// all keep their beats, and move together.
void scaleTempo(Transaction& edit, Target target, double factor);
void moveBeatZero(Transaction& edit, Target target, Beat later);

} // namespace footwork
