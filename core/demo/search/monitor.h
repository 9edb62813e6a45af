#pragma once

#include "core/demo/search/task.h"

#include <atomic>
#include <functional>
#include <mutex>

namespace footwork::demo {

/// Tells a search when to stop, and shows how it is doing. Any thread may call any of it.
class Monitor {
public:
    /// The best so far.
    struct Lead {
        Inputs inputs;
        /// Set if it meets the goal. Otherwise it is the attempt that came nearest.
        std::optional<Verdict> verdict;
        double merit = -std::numeric_limits<double>::infinity();
    };

    /// The search's threads ask `isTimeUp` every millisecond or so.
    explicit Monitor(std::function<bool()> isTimeUp) : m_isTimeUp(std::move(isTimeUp)) {}

    /// The search then returns its best.
    void stop() { m_isStopped = true; }
    bool isStopped() const { return m_isStopped; }

    std::int64_t frames() const { return m_frames; }
    /// Altered runs that were played until they met the goal, died, or could no longer win.
    std::int64_t runs() const { return m_runs; }
    bool hasRoute() const { return m_hasRoute; }
    Lead lead() const
    {
        const std::scoped_lock lock(m_mutex);
        return m_lead;
    }

    /// Shows it if it is better. Any route is better than any attempt.
    void offer(Lead lead)
    {
        const std::scoped_lock lock(m_mutex);
        if (std::pair(lead.verdict.has_value(), lead.merit) > std::pair(m_lead.verdict.has_value(), m_lead.merit)) {
            m_lead = std::move(lead);
            m_hasRoute = m_lead.verdict.has_value();
        }
    }

    void count(std::int64_t frames, std::int64_t runs)
    {
        m_frames += frames;
        m_runs += runs;
        if (m_isTimeUp()) {
            stop();
        }
    }

private:
    std::function<bool()> m_isTimeUp;
    std::atomic<bool> m_isStopped = false;
    std::atomic<bool> m_hasRoute = false;
    std::atomic<std::int64_t> m_frames = 0;
    std::atomic<std::int64_t> m_runs = 0;
    mutable std::mutex m_mutex;
    Lead m_lead;
};

} // namespace footwork::demo
