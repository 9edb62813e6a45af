#include "core/audio/taps.h"

#include <numeric>

namespace footwork {

void Taps::add(Seconds time)
{
    constexpr Seconds longestPause(2.5);
    if (!m_times.empty() && (time <= m_times.back() || time - m_times.back() > longestPause)) {
        m_times.clear();
    }
    m_times.push_back(time);
}

std::optional<Taps::Pulse> Taps::pulse() const
{
    if (count() < fewest) {
        return std::nullopt;
    }
    std::vector<Seconds> gaps(m_times.size());
    std::adjacent_difference(m_times.begin(), m_times.end(), gaps.begin());
    gaps.front() = {};
    std::vector<Seconds> sorted = gaps;
    std::ranges::sort(sorted);
    const Seconds usualGap = sorted[sorted.size() / 2];

    // A least-squares line through each tap's time, against the number of its beat.
    double beat = 0;
    double beats = 0;
    double squares = 0;
    double times = 0;
    double products = 0;
    for (std::size_t tap = 0; tap < m_times.size(); ++tap) {
        const double time = (m_times[tap] - m_times.front()).value;
        beat += std::round(gaps[tap].value / usualGap.value);
        beats += beat;
        squares += beat * beat;
        times += time;
        products += beat * time;
    }
    const double period = (count() * products - beats * times) / (count() * squares - beats * beats);
    return Pulse{60 / period, m_times.front() + Seconds((times - period * beats) / count())};
}

} // namespace footwork
