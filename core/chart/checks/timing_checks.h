#pragma once

#include "core/chart/checks/song_text.h"

namespace footwork {

/// Finds the segments that the game accepts, and then plays otherwise than they read.
void checkTiming(const SongText& text, ProblemLog& log);

} // namespace footwork
