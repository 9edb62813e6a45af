#pragma once

#include "core/chart/song.h"

namespace footwork {

/// Prints the song as the game would play it.
void printSongJson(const Song& song);

void printTimingJson(const GameTiming& timing, const std::vector<double>& beats, const std::vector<double>& seconds);

} // namespace footwork
