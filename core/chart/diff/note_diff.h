#pragma once

#include "core/chart/diff/difference.h"
#include "core/chart/song.h"

namespace footwork {

/// Changes of one kind in neighbouring bars come as one difference.
Differences diffNotes(const NoteGrid& before, const NoteGrid& after, const StepsType& type, const Bars& bars);

/// From 0 for charts that share no note to 1 for the same notes.
double likenessOf(const NoteGrid& before, const NoteGrid& after);

} // namespace footwork
