#pragma once

#include "core/chart/backgrounds/lookup.h"
#include "core/chart/edits/transaction.h"

namespace footwork {

/// False when the main layer has the `-nosongbg-` marker.
bool returnsToSongBackground(const Song& song);
void setReturnsToSongBackground(Transaction& edit, bool returns);

/// A change that shows the file from the beat on. One that is there already keeps its other fields, and a new movie
/// starts from its beginning.
Segment changeShowing(const QString& name, Beat beat, const Song& song, SegmentKind layer);

} // namespace footwork
