#pragma once

#include "core/chart/diff/difference.h"
#include "core/chart/song.h"

namespace footwork {

/// What changed in one chart, or in the song itself.
struct PartDiff {
    QString name;
    ChartIndex before; ///< Empty for the song, and for a chart that was added.
    ChartIndex after;
    /// Tags first, then in the order of the music. A message starts with its bars.
    Differences differences;
};

/// The parts that differ in what the game makes of them. Spelling, comments and the order of charts do not count.
std::vector<PartDiff> diffSongs(const Song& before, const Song& after);

/// As reports spell it, such as `notes-added`.
const char* nameOf(DifferenceKind kind);

} // namespace footwork
