#pragma once

#include "tests/core/audio/test_sounds.h"

#include <QByteArray>

// A burst of noise at a known frame, which shows how far encoding and decoding move a sound.
namespace footwork {

constexpr int burstStart = 20'000;

inline std::vector<StereoSample> burst()
{
    return noise(2000, 12'000);
}

/// `samples` must reach past the burst's end.
inline std::vector<StereoSample> withBurst(std::vector<StereoSample> samples)
{
    std::ranges::copy(burst(), samples.begin() + burstStart);
    return samples;
}

/// As ffmpeg reads them with `-f s16le -ac 2`.
inline QByteArray rawBytesOf(std::span<const StereoSample> samples)
{
    const auto bytes = std::as_bytes(samples);
    return QByteArrayView(bytes.data(), std::ssize(bytes)).toByteArray();
}

/// How many frames after `burstStart` the burst comes, by cross-correlation.
inline int lateness(const Sound& sound)
{
    const std::vector<StereoSample> wanted = burst();
    std::pair<float, int> best;
    for (int lag = -5000; lag < 5000; ++lag) {
        float sum = 0;
        for (int frame = 0; frame < 500; ++frame) {
            sum += static_cast<float>(wanted[frame][0]) * sound.sample(AudioFrame(burstStart + lag + frame), 0);
        }
        best = std::max(best, {sum, lag});
    }
    return best.second;
}

} // namespace footwork
