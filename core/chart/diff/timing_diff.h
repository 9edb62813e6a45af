#pragma once

#include "core/chart/diff/difference.h"
#include "core/chart/song.h"

namespace footwork {

/// A few changes of a list come one by one, and many as one difference.
Differences diffSegments(const SegmentList& before, const SegmentList& after, SegmentKind kind);

/// Of the offset and the segments as the game plays them, so that two spellings of one timing do not differ.
Differences diffTiming(const GameTiming& before, const GameTiming& after);

/// How far the new timing moves the notes before `end` against the music, if at all.
std::optional<Difference> diffNoteTimes(const NoteGrid& notes, Row end, const TempoMap& before, const TempoMap& after);

} // namespace footwork
