#pragma once

#include "core/chart/format.h"
#include "core/chart/segment.h"

namespace footwork {

/// What the game keeps of a sorted list: the last entry of each row, and no state that repeats the one before.
SegmentList acceptedOf(const SegmentList& sorted, SegmentKind kind);

/// What the game keeps of entries in any order. It drops repeated states as it goes, so the order matters.
SegmentList acceptedInFileOrder(const std::vector<Segment>& entries, SegmentKind kind);

/// The eleven lists and the offset as the game plays them: warps for negative values, and defaults filled in.
Timing gameSegmentsOf(const Timing& written, Seconds offset, Format format);

} // namespace footwork
