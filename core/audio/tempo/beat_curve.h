#pragma once

#include "core/audio/tempo/beat_times.h"

namespace footwork {

/// Beats as they were meant: on the attacks, less the scatter of single notes.
struct BeatCurve {
    BeatTimes times;
    /// For each beat, how well the sound around it tells its time: from 0 in a break to 1.
    std::vector<double> certainties;
    double scatter = 0; ///< Of the attacks about their beats, in seconds.
};

/// Sudden changes of tempo stay sudden.
BeatCurve fitBeatCurve(Hits hits, BeatTimes rough);

} // namespace footwork
