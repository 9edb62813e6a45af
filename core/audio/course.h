#pragma once

#include "core/units.h"

#include <limits>
#include <optional>

namespace footwork {

/// Where playback is in the song at each moment. The mixer and the playhead follow the same course, and so agree.
struct Course {
    static constexpr double slowestRate = 0.25;
    static constexpr double fastestRate = 2;
    static constexpr Seconds shortestLoop{0.001};

    Seconds start;   ///< In the song, and before the loop's end.
    Seconds elapsed; ///< The time spent playing when `start` is reached.
    double rate = 1;
    std::optional<Range<Seconds>> loop;
    Seconds end{std::numeric_limits<double>::infinity()}; ///< Has no effect on a loop.

    /// The place in the song after playing for `time`.
    Seconds positionAfter(Seconds time) const;
    bool isOverAt(Seconds position) const { return !loop && position >= end; }
};

/// Brings a position that has run past the end of `loop` back into it.
double wrapped(double position, Range<double> loop);

} // namespace footwork
