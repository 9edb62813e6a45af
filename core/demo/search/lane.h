#pragma once

#include "core/demo/search/monitor.h"
#include "core/demo/search/rules.h"

#include <QRandomGenerator>

namespace footwork::demo {

/// One thread's share of a search. Its work is counted in frames, never in time, so that a seed repeats its result.
class Lane {
public:
    Lane(const Rules& rules, Monitor& monitor, std::uint32_t index)
        : m_rules(&rules),
          m_monitor(&monitor),
          m_random(std::array{rules.task().seed, index}.data(), 2),
          // A frame of a crowded level takes longer.
          m_reportEvery(40'000'000 / static_cast<std::int64_t>(rules.start().bytes()))
    {
    }

    const Rules& rules() const { return *m_rules; }
    Monitor& monitor() const { return *m_monitor; }
    bool isStopped() const { return m_monitor->isStopped(); }

    int below(int limit) { return m_random.bounded(limit); }
    bool chance(double probability) { return m_random.generate() < probability * 0x1p32; }
    /// As likely to be in any octave as in any other.
    double between(double least, double most) { return least * std::pow(most / least, m_random.generateDouble()); }

    std::int64_t frames() const { return m_frames; }
    void spend(std::int64_t frames, int runs = 0)
    {
        m_frames += frames;
        m_unreportedRuns += runs;
        if (m_frames - m_reported >= m_reportEvery) {
            m_monitor->count(m_frames - m_reported, std::exchange(m_unreportedRuns, 0));
            m_reported = m_frames;
        }
    }

    /// Replays it, and shows it if it is a route.
    std::optional<Route> prove(Inputs inputs, Frame spanEnd = Frame(mostFrames))
    {
        spend(std::ssize(inputs));
        std::optional<Route> route = m_rules->replay(std::move(inputs), spanEnd);
        if (route) {
            m_monitor->offer({route->inputs, route->verdict, static_cast<double>(m_rules->worth(route->verdict))});
        }
        return route;
    }

private:
    const Rules* m_rules;
    Monitor* m_monitor;
    QRandomGenerator m_random;
    std::int64_t m_reportEvery;
    std::int64_t m_frames = 0;
    std::int64_t m_reported = 0;
    std::int64_t m_unreportedRuns = 0;
};

} // namespace footwork::demo
