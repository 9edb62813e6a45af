#include "core/audio/tempo/intervals.h"

#include "core/audio/tempo/statistics.h"

namespace footwork {
namespace {

constexpr std::size_t binsPerBlur = 6;

} // namespace

Intervals::Intervals(Hits hits, double longest, double blur) : m_longest(longest), m_binSeconds(blur / binsPerBlur)
{
    const auto binOf = [&](double interval) { return static_cast<std::size_t>(std::lround(interval / m_binSeconds)); };
    std::vector<double> counts(binOf(longest) + 1);
    double energy = 1e-9;
    for (auto first = hits.begin(); first != hits.end(); ++first) {
        energy += first->strength * first->strength;
        for (auto second = first + 1; second != hits.end() && second->time - first->time < longest; ++second) {
            counts[binOf(second->time - first->time)] += first->strength * second->strength;
        }
    }

    const double length = hits.empty() ? 1 : hits.back().time - hits.front().time + 0.5;
    const double chance = std::pow(totalStrength(hits), 2) / length * blur * 16 / 15; // the area under `closeness`
    m_bins.resize(counts.size());
    for (std::size_t bin = 0; bin < counts.size(); ++bin) {
        double sum = -chance * std::max(1 - static_cast<double>(bin) * m_binSeconds / length, 0.0);
        for (std::size_t near = bin - std::min(bin, binsPerBlur); near < std::min(bin + binsPerBlur, counts.size());
             ++near) {
            sum += counts[near] * closeness(static_cast<double>(near) - static_cast<double>(bin), binsPerBlur);
        }
        m_bins[bin] = sum / energy;
    }
    m_highest = std::max(std::ranges::max(m_bins), 0.0) + 0.05;
}

double Intervals::at(double interval) const
{
    const double position = interval / m_binSeconds;
    const auto bin = static_cast<std::size_t>(position);
    return bin + 1 < m_bins.size() ? std::lerp(m_bins[bin], m_bins[bin + 1], position - static_cast<double>(bin)) : 0;
}

double Intervals::salience(double period) const
{
    double sum = 0;
    double weights = 1e-9;
    for (int beats = 1; beats * period < m_longest; ++beats) {
        const double weight = closeness(beats * period, m_longest);
        sum += weight * at(beats * period);
        weights += weight;
    }
    return sum / weights;
}

} // namespace footwork
