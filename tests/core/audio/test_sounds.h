#pragma once

#include "core/audio/sound.h"

#include <random>

namespace footwork {

/// The same for the same arguments, and never zero, so that a gap in it shows.
inline std::vector<StereoSample> noise(std::size_t frames, int amplitude)
{
    std::minstd_rand random(frames);
    const auto next = [&] {
        const int value = std::uniform_int_distribution(-amplitude, amplitude - 1)(random);
        return static_cast<std::int16_t>(value >= 0 ? value + 1 : value);
    };
    std::vector<StereoSample> samples(frames);
    std::ranges::generate(samples, [&] { return StereoSample{next(), next()}; });
    return samples;
}

inline std::shared_ptr<Sound> soundOf(std::span<const StereoSample> samples, int sampleRate)
{
    auto sound = std::make_shared<Sound>();
    sound->start(sampleRate);
    sound->append(samples);
    return sound;
}

/// The index of the first frame that differs or is missing from either, or -1.
inline std::ptrdiff_t firstDifference(std::span<const StereoSample> a, std::span<const StereoSample> b)
{
    const auto [inA, inB] = std::ranges::mismatch(a, b);
    return inA == a.end() && inB == b.end() ? -1 : inA - a.begin();
}

} // namespace footwork
