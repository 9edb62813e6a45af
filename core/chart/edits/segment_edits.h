#pragma once

#include "core/chart/edits/transaction.h"

namespace footwork {

/// Where an edit goes.
struct Target {
    ChartIndex chart;
    /// Whether a chart that follows the song's timing is to get a copy of its own first.
    bool wantsOwnTiming = false;
};

/// The list that applies to a chart: its own or the song's.
const SegmentList& segmentsFor(const Song& song, ChartIndex chart, SegmentKind kind);

/// Removes and adds sorted segments. A new one replaces another on its beat.
/// A state keeps an entry at beat 0, since the game would stretch a later first entry back to the start.
void changeSegments(Transaction& edit, Target target, SegmentKind kind, const SegmentList& removed,
                    const SegmentList& added);

/// The owner of the timing that the target's edits go to, once it has one.
ChartIndex prepareTimingOwner(Transaction& edit, Target target);

void changeOffset(Transaction& edit, Target target, Seconds offset);

bool canHaveOwnTiming(const Song& song);

/// Copies the song's timing to a chart that has none of its own.
void giveOwnTiming(Transaction& edit, std::size_t chart);

/// Throws the refusal that asks for a current .ssc, if the song's format or version cannot take edits to this kind.
void requireSupport(const Song& song, SegmentKind kind);

/// What a segment placed on this row starts as: the state in force there, or else the kind's standard one.
Segment suggestedSegment(const Song& song, ChartIndex chart, SegmentKind kind, Row row);

/// A warp or a fake span, with its length in the six decimals that the game writes.
Segment spanOver(Range<Row> rows);

} // namespace footwork
