#pragma once

#include "core/chart/checks/check_context.h"
#include "core/chart/checks/song_text.h"

namespace footwork {

/// Looks for the files that the song names, and compares its notes with the length of its music.
void checkFiles(const SongText& text, const CheckContext& context, ProblemLog& log);

} // namespace footwork
