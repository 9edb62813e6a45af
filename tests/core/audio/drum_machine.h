#pragma once

#include "core/audio/tempo/beat_times.h"
#include "tests/core/audio/test_sounds.h"

#include <numbers>
#include <utility>

namespace footwork {

/// `count` beats from `start`, each at the tempo that `bpmAt` gives for its number.
inline BeatTimes beatsAt(double start, int count, auto bpmAt)
{
    BeatTimes beats{start};
    for (int beat = 0; beat < count; ++beat) {
        beats.push_back(beats.back() + 60.0 / bpmAt(beat));
    }
    return beats;
}

inline BeatTimes steadyBeats(double start, int count, double bpm)
{
    return beatsAt(start, count, [=](int) { return bpm; });
}

/// Makes music whose every beat is known.
class DrumMachine {
public:
    enum class Style { Clicks, Rock, Dance, Shuffle, Waltz };

    explicit DrumMachine(int sampleRate = 22'050) : m_rate(sampleRate), m_random(static_cast<unsigned>(sampleRate)) {}

    /// The first of the beats is `pickup` beats before a downbeat. The last ends the piece.
    DrumMachine& play(const BeatTimes& beats, Style style, int pickup = 0)
    {
        const int bar = style == Style::Waltz ? 3 : 4;
        for (int beat = 0; beat + 1 < std::ssize(beats); ++beat) {
            const int count = beat + bar - pickup;
            playBeat(timeOfBeat(beats, beat), timeOfBeat(beats, beat + 1), style, count / bar, count % bar);
        }
        return *this;
    }

    void click(double time, double volume = 1)
    {
        add(time, 0.04, [&](double t) { return volume * sine(1500 * t) * std::exp(-150 * t); });
    }

    /// A sung vowel, or a note: its first five harmonics, dying away.
    void note(double time, double hertz, double volume)
    {
        add(time, 0.25, [&](double t) {
            double sum = 0;
            for (int harmonic = 1; harmonic <= 5; ++harmonic) {
                sum += sine(hertz * harmonic * t) / harmonic;
            }
            return volume * sum * std::min(300 * t, 1.0) * std::exp(-20 * t);
        });
    }

    std::vector<StereoSample> samples() const
    {
        std::vector<StereoSample> result = noise(m_mix.size() + static_cast<std::size_t>(m_rate), 20);
        for (std::size_t i = 0; i < m_mix.size(); ++i) {
            result[i].fill(static_cast<std::int16_t>(result[i][0] + 10'000 * m_mix[i]));
        }
        return result;
    }

    std::shared_ptr<Sound> sound() const { return soundOf(samples(), m_rate); }

private:
    static double sine(double turns) { return std::sin(2 * std::numbers::pi * turns); }
    double hiss() { return static_cast<double>(m_random()) / std::minstd_rand::max() - 0.5; }

    void add(double time, double length, auto wave)
    {
        const auto first = static_cast<std::size_t>(std::lround(time * m_rate));
        const auto count = static_cast<std::size_t>(length * m_rate);
        m_mix.resize(std::max(m_mix.size(), first + count));
        for (std::size_t i = 0; i < count; ++i) {
            m_mix[first + i] += static_cast<float>(wave(static_cast<double>(i) / m_rate));
        }
    }

    void kick(double time)
    {
        add(time, 0.25, [](double t) { return sine(50 * t + 3 - 3 * std::exp(-35 * t)) * std::exp(-25 * t); });
    }

    void snare(double time)
    {
        add(time, 0.2, [&](double t) { return (hiss() + 0.3 * sine(190 * t)) * std::exp(-30 * t); });
    }

    void hat(double time)
    {
        double last = 0;
        add(time, 0.06, [&](double t) {
            const double next = hiss();
            return 0.25 * (next - std::exchange(last, next)) * std::exp(-90 * t);
        });
    }

    void playBeat(double time, double next, Style style, int bar, int beat)
    {
        if (style == Style::Clicks) {
            click(time);
            return;
        }
        const bool isWeak = style == Style::Waltz ? beat > 0 : beat % 2 == 1;
        if (isWeak) {
            snare(time);
        }
        if (!isWeak || style == Style::Dance) {
            kick(time);
        }
        const double offBeat = std::lerp(time, next, style == Style::Shuffle ? 2.0 / 3 : 0.5);
        hat(offBeat);
        constexpr std::array roots{110.0, 87.3, 130.8, 98.0, 146.8};
        // Dance music has its bass between the beats.
        note(style == Style::Dance ? offBeat : time, roots[static_cast<std::size_t>(bar) % roots.size()], 0.3);
    }

    int m_rate;
    std::minstd_rand m_random;
    std::vector<float> m_mix;
};

} // namespace footwork
