#pragma once

#include "core/chart/segment.h"

namespace footwork {

/// What is in force from one of an .osu's timing points on.
struct OsuPoint {
    Seconds time;
    double bpm = 0;
    double scroll = 1;
    int meter = 4;
    /// It sets the tempo and restarts the bar. The others only change the scroll ratio.
    bool isRed = false;
};

/// Timing in rows that plays and scrolls as the points do. They are sorted, and at least one is red.
/// `noteTimes` are those of all heads and tails, sorted.
Timing timingOfOsuPoints(const std::vector<OsuPoint>& points, const std::vector<Seconds>& noteTimes);

} // namespace footwork
