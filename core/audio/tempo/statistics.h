#pragma once

#include "core/audio/tempo/hits.h"

namespace footwork {

/// 0 for no values.
inline double medianOf(std::vector<double> values)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

inline double totalStrength(Hits hits)
{
    double total = 0;
    for (const SoundHit& hit : hits) {
        total += hit.strength;
    }
    return total;
}

/// One of `count` parts of about the same size.
template <class T>
std::span<T> shareOf(std::span<T> items, std::size_t part, std::size_t count)
{
    return items.first((part + 1) * items.size() / count).subspan(part * items.size() / count);
}

/// The straight line that fits weighted points best. It is level when they do not tell its slope.
class Regression {
public:
    void add(double x, double y, double weight)
    {
        m_weight += weight;
        m_x += weight * x;
        m_y += weight * y;
        m_xx += weight * x * x;
        m_xy += weight * x * y;
    }

    double mean() const { return m_y / m_weight; }
    double slope() const { return (m_xy - m_x * mean()) / (m_xx - m_x * m_x / m_weight + 0.1 * m_weight); }
    double at(double x) const { return mean() + slope() * (x - m_x / m_weight); }

private:
    double m_weight = 1e-12;
    double m_x = 0;
    double m_y = 0;
    double m_xx = 0;
    double m_xy = 0;
};

/// The time within `reach` of 0 around which the most strength gathers, to a tenth of a millisecond. Of equal places
/// the nearest wins.
inline double commonestTime(std::vector<SoundHit> hits, double reach)
{
    constexpr double step = 1e-4;
    constexpr double width = 0.004;
    std::ranges::sort(hits, {}, &SoundHit::time);
    double most = 0;
    double commonest = 0;
    for (auto i = -std::lround(reach / step); i <= std::lround(reach / step); ++i) {
        const double time = static_cast<double>(i) * step;
        double sum = 0;
        for (const SoundHit& hit : hitsBetween(hits, time - width, time + width)) {
            sum += hit.strength * closeness(hit.time - time, width);
        }
        sum *= closeness(time, 2.5 * reach);
        if (sum > most) {
            most = sum;
            commonest = time;
        }
    }
    return commonest;
}

} // namespace footwork
