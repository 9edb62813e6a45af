#pragma once

#include "core/chart/note.h"
#include "core/chart/snap.h"

#include <functional>

// What can be made of some notes. The result may crowd: ask `collisionsOf` before putting it in a chart.
namespace footwork {

struct Ratio {
    int numerator;
    int denominator;
};

/// Stretches the distances from `origin`, to the nearest row. A hold stays a hold.
NoteGrid scaled(NoteGrid notes, Row origin, Ratio ratio);

/// Moves heads and tails to the nearest line. A hold lasts until the next line at least.
NoteGrid quantised(NoteGrid notes, Snap snap);

/// A note that gains a tail lasts one line of the snap. Keysounds stay as they are.
NoteGrid converted(NoteGrid notes, NoteType type, Snap snap);

NoteGrid withPlayersSwapped(NoteGrid notes);

using NoteFilter = std::function<bool(const Note&, std::size_t column)>;
NoteGrid filtered(NoteGrid notes, const NoteFilter& keeps);

/// The notes that fall on another note or inside a hold, so that one of the two is lost or cut short.
struct Collisions {
    std::size_t count = 0;
    Row first = farthestRow;
};

/// For when `removed` is taken out of the chart's notes, and `added` put in.
Collisions collisionsOf(const NoteGrid& chart, const NoteGrid& removed, const NoteGrid& added);

} // namespace footwork
