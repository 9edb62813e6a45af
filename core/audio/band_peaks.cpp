#include "core/audio/band_peaks.h"

#include <numbers>
#include <ranges>

namespace footwork {
namespace {

using Frame = std::array<double, 2>;

/// A second-order Butterworth section.
class Filter {
public:
    Filter(Band band, int sampleRate)
    {
        const double hertz = std::min(band == Band::Low ? 200.0 : 3000.0, 0.4 * sampleRate);
        const double k = std::tan(std::numbers::pi * hertz / sampleRate);
        const double scale = 1 / (1 + std::numbers::sqrt2 * k + k * k);
        m_b0 = band == Band::Low ? k * k * scale : scale;
        m_b1 = band == Band::Low ? 2 * m_b0 : -2 * m_b0;
        m_a1 = 2 * (k * k - 1) * scale;
        m_a2 = (1 - std::numbers::sqrt2 * k + k * k) * scale;
    }

    void run(auto&& frames) const
    {
        // Without it, a filter that rings out into silence reaches denormal numbers, which are very slow.
        constexpr double hum = 1e-20;
        Frame first{};
        Frame second{};
        for (Frame& frame : frames) {
            for (std::size_t channel = 0; channel < 2; ++channel) {
                const double in = frame[channel];
                const double out = frame[channel] = m_b0 * in + first[channel];
                first[channel] = m_b1 * in + second[channel] + hum - m_a1 * out;
                second[channel] = m_b0 * in - m_a2 * out;
            }
        }
    }

private:
    double m_b0, m_b1, m_a1, m_a2;
};

} // namespace

std::vector<std::array<Sound::Peak, 2>> bandPeaks(const Sound& sound, Band band, AudioFrame first, AudioFrame step,
                                                  int count, const Progress& progress)
{
    constexpr std::int64_t pieceLength = 16'384;
    constexpr std::int64_t settling = 512;
    const Filter filter(band, sound.sampleRate());
    const std::int64_t length = std::min(step.value * count, (sound.frames() - first).value);
    std::vector<std::array<Sound::Peak, 2>> peaks(static_cast<std::size_t>(count));
    std::vector<Frame> frames;
    for (std::int64_t done = 0; done < length; done += pieceLength) {
        progress.throwIfCancelled();
        const std::int64_t size = std::min(pieceLength, length - done);
        frames.resize(static_cast<std::size_t>(size + 2 * settling));
        for (AudioFrame at = first + AudioFrame(done - settling); Frame& frame : frames) {
            frame = {sound.sample(at, 0), sound.sample(at, 1)};
            ++at.value;
        }
        filter.run(frames);
        filter.run(std::views::reverse(frames));
        for (std::int64_t index = 0; index < size; ++index) {
            auto& both = peaks[static_cast<std::size_t>((done + index) / step.value)];
            for (std::size_t channel = 0; channel < 2; ++channel) {
                const double level = frames[static_cast<std::size_t>(settling + index)][channel] * fullScale;
                const auto value = static_cast<std::int16_t>(std::clamp<double>(level, -fullScale, fullScale - 1));
                both[channel] = {std::min(both[channel].low, value), std::max(both[channel].high, value)};
            }
        }
    }
    return peaks;
}

} // namespace footwork
