#pragma once

#include "core/audio/tempo/harmony.h"
#include "core/audio/tempo/hits.h"

namespace footwork {

/// All that the search for a tempo knows of a sound.
struct Rhythm {
    std::vector<SoundHit> hits;
    Harmony harmony;
    bool isFromStart = true; ///< Whether the first hit is where the music begins.
};

inline Rhythm listenTo(const Sound& sound, Range<Seconds> range, Progress& progress)
{
    return {findHits(sound, range, progress), Harmony(sound, decodedPart(sound, range), progress),
            range.begin <= Seconds()};
}

} // namespace footwork
