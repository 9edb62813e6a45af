#pragma once

#include "core/audio/sound.h"
#include "core/progress.h"

namespace footwork {

/// Which notes sound, and how loudly, over time. Chords and sections change on downbeats.
class Harmony {
public:
    /// `range` is inside the sound.
    Harmony(const Sound& sound, Range<Seconds> range, const Progress& progress);

    struct Change {
        double chord = 0;
        double loudness = 0;
    };

    /// How much the `reach` seconds after `time` differ from those before, from 0 to 0.5.
    Change changeAt(double time, double reach) const;

private:
    static constexpr std::size_t notes = 12;
    static constexpr std::size_t octaves = 6;
    /// The level of each note of the scale, then of each octave.
    using Levels = std::array<float, notes + octaves>;

    Levels sumUpTo(double time) const;

    double m_start = 0;
    double m_hop = 1;
    std::vector<Levels> m_sums; ///< Running, so that any stretch costs the same.
};

} // namespace footwork
