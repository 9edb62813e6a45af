#pragma once

#include "core/audio/tempo/beat_times.h"

namespace footwork {

/// Evenly spaced beats.
struct Grid {
    double origin = 0; ///< The time of beat 0.
    double period = 0.5;

    double bpm() const { return std::round(60e6 / period) / 1e6; }
    double timeAt(double beat) const { return origin + beat * period; }
    double beatAt(double time) const { return (time - origin) / period; }
    /// As `#OFFSET`, to a tenth of a millisecond.
    Seconds offset() const { return Seconds(std::round(-origin * 1e4) / 1e4); }
    /// The beats that span the hits, and one more at each end.
    BeatTimes beatsAround(Hits hits) const;
    /// How much later than the nearest line `time` is, with so many lines a beat.
    double lateness(double time, int lines) const
    {
        const double line = beatAt(time) * lines;
        return (line - std::rint(line)) * period / lines;
    }
};

/// The grid, within half a percent of `period`, on which the hits line up best. Its beats lie on the strongest place of
/// the pattern, which may be an off-beat. There must be a hit.
Grid fitGrid(Hits hits, double period);

/// Moves the beats onto the attacks that are nearest to them.
Grid alignedWith(Hits hits, Grid grid);

/// A whole number within `tolerance` of `value`, or else a half or a short decimal that is much closer still.
double simplestNear(double value, double tolerance);

/// The share of the hits that lie within `reach` of the beats or their subdivisions, beyond those that would by chance
/// and `luck` standard deviations more.
double shareOnGrid(Hits hits, const Grid& grid, double luck, double reach = 0.015);

/// From 0 to 1, for a grid that was fitted to these hits.
double gridConfidence(Hits hits, const Grid& grid);

} // namespace footwork
