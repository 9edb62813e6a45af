#pragma once

#include "core/audio/sound.h"

namespace footwork {

/// Fills `samples` with the mean of both channels from `first` on. Each is the mean of `step` frames.
void readMono(const Sound& sound, AudioFrame first, int step, std::span<float> samples);

/// A window that slides over the sound, in mono and at a lower rate.
class MonoWindow {
public:
    /// The rate that a window has when asked for `roughRate`: a whole fraction of the sound's.
    static double rateNear(const Sound& sound, double roughRate);

    /// The first window has `middle` in its middle. `size` and `hop` count its own samples.
    MonoWindow(const Sound& sound, Seconds middle, double roughRate, std::size_t size, std::ptrdiff_t hop);

    Seconds hop() const { return Seconds(static_cast<double>(m_hop) / m_rate); }
    double hertzOfBin(std::size_t bin) const
    {
        return static_cast<double>(bin) * m_rate / static_cast<double>(m_samples.size());
    }
    std::span<const float> next();

private:
    const Sound& m_sound;
    double m_rate;
    int m_step;
    std::ptrdiff_t m_hop;
    AudioFrame m_unread;
    std::vector<float> m_samples;
};

} // namespace footwork
