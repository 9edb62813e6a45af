#include "core/audio/tempo/ranking.h"

#include "core/audio/tempo/detection.h"
#include "core/audio/tempo/intervals.h"

namespace footwork {
namespace {

constexpr double longestInterval = 6;
constexpr double blur = 0.02;

/// In beats.
constexpr std::array lags{1.0 / 8, 1.0 / 4, 1.0 / 3, 1.0 / 2, 1.0, 2.0, 3.0, 4.0};

// The weights are fitted as docs/tempo-detection.md describes. These say, for one, that a true beat is seldom cut into
// eight or three, and that the kick and the cymbals repeat after a bar.
constexpr std::array<std::array<double, lags.size()>, Registers().size()> lagWeights{{
    {-0.4, -0.3, -1.7, -1.7, -0.4, 1.9, -0.3, 2.6},
    {-0.5, -0.5, -0.7, 1.1, 1.8, -1.5, 1.6, -0.5},
    {-2.6, -1.0, -1.5, -0.2, -2.6, 1.2, -1.4, 0.1},
    {-1.9, 1.0, -2.6, 1.3, 0.6, 0.8, 1.1, 3.2},
}};
constexpr double salienceWeight = 8.9;
constexpr double missingBeatsWeight = -3.3;
constexpr double skippedClicksWeight = -12;

/// How much authors like a tempo, as the logarithm of its odds.
double tasteFor(double bpm)
{
    const double octaves = std::log2(bpm / 150);
    return 0.6 * octaves - 2.8 * octaves * octaves - 2.1 * std::max(octaves - 0.5, 0.0);
}

class PulseJudge {
public:
    explicit PulseJudge(Hits hits) : m_all(hits, longestInterval, blur)
    {
        for (std::size_t band = 0; band < Registers().size(); ++band) {
            std::vector<SoundHit> own(hits.begin(), hits.end());
            for (SoundHit& hit : own) {
                // Squared, so that a hit counts mostly in the register where it is at home.
                hit.strength = hit.rises[band] * hit.rises[band] / (hit.strength + 0.1);
            }
            m_registers.emplace_back(own, longestInterval, blur);
        }
    }

    /// The periods whose multiples stand out.
    std::vector<double> periods() const
    {
        constexpr double step = 1.001;
        constexpr std::size_t margin = 15;
        const auto periodAt = [&](std::size_t index) {
            return 60 / slowestDetectedBpm / std::pow(step, static_cast<double>(index) - 1.5 * margin);
        };
        std::vector<double> saliences;
        while (periodAt(saliences.size()) * std::pow(step, 1.5 * margin) > 60 / fastestDetectedBpm) {
            saliences.push_back(m_all.salience(periodAt(saliences.size())));
        }
        const double least = std::max(0.2 * std::ranges::max(saliences), 1e-6);
        std::vector<double> found;
        for (std::size_t index = margin; index + margin < saliences.size(); ++index) {
            const auto near = std::span(saliences).subspan(index - margin, 2 * margin + 1);
            if (saliences[index] > least && std::ranges::max_element(near) == near.begin() + margin) {
                found.push_back(periodAt(index));
            }
        }
        return found;
    }

    /// The odds that this is the beat, against the other periods'.
    double oddsOf(double period) const
    {
        const auto absent = [&](double beats) {
            return 1 - std::clamp(4 * m_all.relativeAt(beats * period), 0.0, 1.0);
        };
        // A metronome has no beats between its clicks, and no clicks between its beats.
        const double halves = std::clamp(m_all.at(period / 2), 0.0, 1.0);
        const double skipsClicks = std::pow(halves, 6) * std::min(absent(1.0 / 4), absent(1.0 / 6));
        double score = tasteFor(60 / period) + salienceWeight * m_all.salience(period) / m_all.highest() +
                       missingBeatsWeight * absent(1) + skippedClicksWeight * skipsClicks;
        for (std::size_t band = 0; band < lagWeights.size(); ++band) {
            for (std::size_t lag = 0; lag < lags.size(); ++lag) {
                score += lagWeights[band][lag] * m_registers[band].relativeAt(lags[lag] * period);
            }
        }
        return std::exp(score);
    }

private:
    Intervals m_all;
    std::vector<Intervals> m_registers;
};

/// Likeliest first, with chances that add up to 1.
std::vector<Pulse> ranked(std::vector<Pulse> pulses)
{
    std::ranges::sort(pulses, std::greater(), &Pulse::chance);
    double total = 1e-30;
    for (const Pulse& pulse : pulses) {
        total += pulse.chance;
    }
    for (Pulse& pulse : pulses) {
        pulse.chance /= total;
    }
    return pulses;
}

/// The pulses of each passage, with chances that add up to 1 over them all.
std::vector<Pulse> votesOf(Hits hits)
{
    constexpr double passage = 20;
    std::vector<Pulse> votes;
    for (Hits rest = hits; !rest.empty();) {
        const Hits own = hitsBetween(rest, rest.front().time, rest.front().time + passage);
        rest = rest.subspan(own.size());
        for (const Pulse& pulse : pulsesOf(own)) {
            votes.push_back({pulse.period, pulse.chance * (own.back().time - own.front().time)});
        }
    }
    return ranked(std::move(votes));
}

} // namespace

std::vector<Pulse> pulsesOf(Hits hits)
{
    const PulseJudge judge(hits);
    std::vector<Pulse> pulses;
    for (const double period : judge.periods()) {
        pulses.push_back({period, judge.oddsOf(period)});
    }
    return ranked(std::move(pulses));
}

double supportFor(double period, std::span<const Pulse> pulses, double reach)
{
    double support = 0;
    for (const Pulse& pulse : pulses) {
        support += pulse.chance * closeness(pulse.period / period - 1, reach);
    }
    return support;
}

std::vector<Pulse> rankPulses(Hits hits)
{
    // When the tempo changes, the whole song repeats best at a common multiple that no passage would choose.
    const std::vector<Pulse> votes = votesOf(hits);
    std::vector<Pulse> pulses = pulsesOf(hits);
    for (Pulse& pulse : pulses) {
        pulse.chance *= supportFor(pulse.period, votes, 0.05) + 0.002;
    }
    return ranked(std::move(pulses));
}

} // namespace footwork
