#pragma once

#include "core/audio/tempo/hits.h"

namespace footwork {

/// Evenly spaced beats.
struct Grid {
    double origin = 0; ///< The time of beat 0.
    double period = 0.5;

    double bpm() const { return 60 / period; }
    double timeAt(double beat) const { return origin + beat * period; }
    double beatAt(double time) const { return (time - origin) / period; }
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

/// The number with the fewest decimals within `tolerance` of `value`. Halves come before tenths.
double simplestNear(double value, double tolerance);

/// From 0, when the hits lie on the beats and their subdivisions no more than the best of many grids would by luck, to
/// 1 when all do.
double gridSupport(Hits hits, const Grid& grid);

} // namespace footwork
