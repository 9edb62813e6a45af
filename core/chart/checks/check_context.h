#pragma once

#include "core/audio/audio_tools.h"
#include "core/chart/backgrounds/lookup.h"

namespace footwork {

/// What a check needs besides the song.
struct CheckContext {
    AudioTools audio;
    /// Its song folder is not used: each song has its own.
    BackgroundSearch search;
};

} // namespace footwork
