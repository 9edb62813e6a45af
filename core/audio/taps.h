#pragma once

#include "core/units.h"

#include <optional>
#include <vector>

namespace footwork {

/// Finds a tempo from the times at which a user taps along.
class Taps {
public:
    struct Pulse {
        double bpm;
        Seconds firstBeat;
    };

    static constexpr int fewest = 4;

    /// A tap after a pause, or earlier than the last, starts anew.
    void add(Seconds time);
    int count() const { return static_cast<int>(m_times.size()); }
    /// The steady pulse that fits all the taps best. A beat that was skipped does no harm.
    std::optional<Pulse> pulse() const;

private:
    std::vector<Seconds> m_times;
};

} // namespace footwork
