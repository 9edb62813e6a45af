#pragma once

#include "core/audio/block_array.h"
#include "core/units.h"

#include <array>
#include <atomic>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

namespace footwork {

using AudioFrame = Quantity<struct AudioFrameUnit, std::int64_t>;

/// Left, then right.
using StereoSample = std::array<std::int16_t, 2>;

/// The 16-bit value that stands for 1.
constexpr float fullScale = 32768;

inline AudioFrame nearestFrame(Seconds time, int sampleRate)
{
    return AudioFrame(std::llround(time.value * sampleRate));
}

inline Seconds timeOfFrame(AudioFrame frame, int sampleRate)
{
    return Seconds(static_cast<double>(frame.value) / sampleRate);
}

/// Decoded 16-bit stereo at the file's own rate. One thread calls `start` and `append`; any thread may call the const
/// functions meanwhile, and they neither lock nor allocate.
class Sound {
public:
    struct Peak {
        std::int16_t low, high;
    };

    static constexpr int longestHours = 6;
    static constexpr int highestSampleRate = 768'000;

    /// Throws `Failure` when a sound of this length would be refused.
    static void checkDuration(Seconds duration);

    /// Once, before the first `append`. Throws `Failure` for a rate that cannot be held.
    void start(int sampleRate);
    /// Throws `Failure`, and adds nothing, when the sound would become too long.
    void append(std::span<const StereoSample> samples);

    /// 0 until known.
    int sampleRate() const { return m_sampleRate.load(std::memory_order_acquire); }
    /// Decoded so far.
    AudioFrame frames() const { return AudioFrame(m_frames.load(std::memory_order_acquire)); }
    /// Decoded so far.
    Seconds duration() const;

    /// From -1 to 1, and 0 outside the sound. Channel 0 is left and 1 is right.
    float sample(AudioFrame frame, int channel) const;
    /// The extremes, left and right, of the part of `range` inside the sound; zero when there is no such part.
    /// Exact below 256 frames. A longer range may grow by less than an eighth at each end, so no peak is ever missed.
    std::array<Peak, 2> peaks(Range<AudioFrame> range) const;

private:
    struct Extremes {
        StereoSample low, high;

        static Extremes none();
        void include(const Extremes& other);
        void include(std::span<const Extremes> buckets);
        void include(std::span<const StereoSample> samples);
    };

    void growPyramid();

    BlockArray<StereoSample> m_samples;
    std::vector<BlockArray<Extremes>> m_pyramid; ///< Finest level first. Holds complete buckets only.
    std::atomic<int> m_sampleRate = 0;
    std::atomic<std::int64_t> m_frames = 0;
};

} // namespace footwork
