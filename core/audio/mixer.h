#pragma once

#include "core/audio/course.h"
#include "core/audio/sound.h"
#include "core/audio/stretcher.h"
#include "core/audio/tick.h"

namespace footwork {

/// What to play.
struct Mix {
    Course course;
    std::shared_ptr<const Sound> sound; ///< May be null, or still being decoded.
    std::vector<Tick> ticks;            ///< Sorted by time.
    double volume = 1;
    double tickVolume = 1;
    bool keepsPitch = false;
    /// The sound's own time when the song's is 0.
    Seconds soundLead;
};

/// Turns music and ticks into samples. Ticks are mixed in last, and so sound the same at every rate.
class Mixer {
public:
    /// `sampleRate` is the output's. Music at that rate, played at rate 1, comes through bit for bit.
    /// Without a stretcher the pitch always follows the rate.
    explicit Mixer(int sampleRate, std::unique_ptr<Stretcher> stretcher = nullptr);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;

    /// Takes effect at the next frame. Ticks that have begun ring on.
    void setMix(Mix mix);
    /// Makes the next frame the one at which no time has been spent playing.
    void rewind();
    /// Fills `output` with the next frames. Does not lock, and allocates only to start the stretcher.
    void render(std::span<StereoSample> output);

private:
    using TickIterator = std::vector<Tick>::const_iterator;

    // A position is song time in output frames, with a fraction at rates other than 1.
    double positionOf(Seconds time) const;
    double currentPosition() const;
    TickIterator firstTickFrom(double position) const;
    TickIterator strikeTicks(TickIterator tick, double until);
    float nextTickSample();
    Stretcher::Frame nextMusicFrame(double position);
    Stretcher::Frame musicAt(double position) const;

    int m_sampleRate;
    std::array<std::vector<float>, 3> m_tickSounds;
    std::unique_ptr<Stretcher> m_stretcher;
    bool m_isStretching = false; ///< The stretcher's next frame is the one that is due.
    Mix m_mix;
    double m_soundLead = 0;
    double m_origin = 0; ///< The position when no time has been spent playing.
    double m_end = std::numeric_limits<double>::infinity();
    std::optional<Range<double>> m_loop;
    AudioFrame m_elapsed;
    std::array<std::span<const float>, 16> m_voices; ///< What is left of each tick that is sounding.
};

} // namespace footwork
