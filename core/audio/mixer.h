#pragma once

#include "core/audio/course.h"
#include "core/audio/sound.h"
#include "core/audio/tick.h"

namespace footwork {

/// What to play.
struct Mix {
    Course course;
    std::shared_ptr<const Sound> sound; ///< May be null, or still being decoded.
    std::vector<Tick> ticks;            ///< Sorted by time.
    double volume = 1;
    double tickVolume = 1;
};

/// Turns music and ticks into samples. The music's pitch follows the rate; ticks always sound the same.
class Mixer {
public:
    /// `sampleRate` is the output's. Music at that rate, played at rate 1, comes through bit for bit.
    explicit Mixer(int sampleRate);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// Takes effect at the next frame. Ticks that have begun ring on.
    void setMix(Mix mix);
    /// Makes the next frame the one at which no time has been spent playing.
    void rewind() { m_elapsed = {}; }
    /// Fills `output` with the next frames. Neither allocates nor locks.
    void render(std::span<StereoSample> output);

private:
    using TickIterator = std::vector<Tick>::const_iterator;

    // A position is song time in output frames, with a fraction at rates other than 1.
    double positionOf(Seconds time) const;
    double currentPosition() const;
    TickIterator firstTickFrom(double position) const;
    TickIterator strikeTicks(TickIterator tick, double until);
    float nextTickSample();
    float musicAt(double position, int channel) const;

    int m_sampleRate;
    std::array<std::vector<float>, 3> m_tickSounds;
    Mix m_mix;
    double m_origin = 0; ///< The position when no time has been spent playing.
    double m_end = std::numeric_limits<double>::infinity();
    std::optional<Range<double>> m_loop;
    AudioFrame m_elapsed;
    std::array<std::span<const float>, 16> m_voices; ///< What is left of each tick that is sounding.
};

} // namespace footwork
