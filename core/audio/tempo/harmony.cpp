#include "core/audio/tempo/harmony.h"

#include "core/audio/fft.h"
#include "core/audio/mono.h"

namespace footwork {
namespace {

constexpr double analysedRate = 5512;
constexpr std::size_t windowSize = 1024;
constexpr std::ptrdiff_t hop = 256;
constexpr double lowestHertz = 41.2; // the E of a bass guitar

/// From 0 for the same levels to a half, so that one entry after silence does not outweigh the rest of the song.
double difference(std::span<const float> a, std::span<const float> b)
{
    double apart = 0;
    double together = 1e-9;
    for (std::size_t i = 0; i < a.size(); ++i) {
        apart += std::abs(a[i] - b[i]);
        together += a[i] + b[i];
    }
    return std::min(apart / together, 0.5);
}

} // namespace

Harmony::Harmony(const Sound& sound, Range<Seconds> range, const Progress& progress) : m_sums(1)
{
    if (range.empty()) {
        return;
    }
    MonoWindow window(sound, range.begin, analysedRate, windowSize, hop);
    m_hop = window.hop().value;
    m_start = range.begin.value - m_hop / 2;
    std::vector<std::pair<std::size_t, std::size_t>> semitoneOfBin;
    for (std::size_t bin = 1; bin < windowSize / 2; ++bin) {
        const double semitone = std::round(notes * std::log2(window.hertzOfBin(bin) / lowestHertz));
        if (semitone >= 0 && semitone < notes * octaves) {
            semitoneOfBin.emplace_back(bin, static_cast<std::size_t>(semitone));
        }
    }

    Fft fft(windowSize);
    for (Seconds time = range.begin; time < range.end; time += window.hop()) {
        progress.throwIfCancelled();
        const std::span<const float> powers = fft.powers(window.next());
        std::array<float, notes * octaves> semitones{};
        for (const auto& [bin, semitone] : semitoneOfBin) {
            semitones[semitone] += powers[bin];
        }
        Levels sums = m_sums.back();
        for (std::size_t semitone = 0; semitone < semitones.size(); ++semitone) {
            const float level = std::sqrt(semitones[semitone]);
            // In the lowest octave the bins are wider than the notes.
            sums[semitone % notes] += semitone < notes ? 0 : level;
            sums[notes + semitone / notes] += level;
        }
        m_sums.push_back(sums);
    }
}

Harmony::Levels Harmony::sumUpTo(double time) const
{
    const double position = std::clamp((time - m_start) / m_hop, 0.0, static_cast<double>(m_sums.size() - 1));
    const auto index = static_cast<std::size_t>(position);
    const auto share = static_cast<float>(position - static_cast<double>(index));
    Levels sums;
    std::ranges::transform(m_sums[index], m_sums[std::min(index + 1, m_sums.size() - 1)], sums.begin(),
                           [&](float from, float to) { return from + share * (to - from); });
    return sums;
}

Harmony::Change Harmony::changeAt(double time, double reach) const
{
    const Levels now = sumUpTo(time);
    Levels before;
    Levels after;
    std::ranges::transform(now, sumUpTo(time - reach), before.begin(), std::minus());
    std::ranges::transform(sumUpTo(time + reach), now, after.begin(), std::minus());
    return {difference(std::span(before).first(notes), std::span(after).first(notes)),
            difference(std::span(before).last(octaves), std::span(after).last(octaves))};
}

} // namespace footwork
