#pragma once

#include "core/chart/edits/transaction.h"
#include "core/chart/timing/warp_spelling.h"

namespace footwork {

/// Gives a chart, or the song, the timing that another plays by. A chart that takes the song's goes on following it.
void copyTiming(Transaction& edit, ChartIndex from, ChartIndex to);

/// Rewrites the warps of an .sm. Refuses if that would move a note.
void respellWarps(Transaction& edit, WarpSpelling spelling);

} // namespace footwork
