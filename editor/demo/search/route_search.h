#pragma once

#include "core/demo/search/monitor.h"
#include "editor/demo/demo_state.h"
#include "editor/shell/worker.h"

#include <QElapsedTimer>
#include <QThreadPool>
#include <QTimer>

namespace footwork::demo {

/// Runs one search at a time on the current level, and keeps what it finds as a take.
class RouteSearch : public QObject {
    Q_OBJECT

public:
    enum class Job : std::uint8_t { Find, Improve };

    explicit RouteSearch(DemoState& state);
    ~RouteSearch() override;

    /// Gives the task the document's level and demo, and a seed that no earlier search here had.
    void start(Job job, Task task, std::chrono::seconds limit);
    /// Keeps the best so far.
    void stop();
    /// Drops the search and all that it showed, and reports `why` instead.
    void abandon(const QString& why);

    bool isRunning() const { return m_monitor != nullptr; }
    /// Of the time limit, from 0 to 1.
    double fractionSpent() const;
    /// How it is doing, or how it ended.
    const QString& report() const { return m_report; }
    /// Of the best so far, from the first frame that could change.
    const QPolygonF& path() const { return m_path; }
    bool meetsGoal() const { return m_lead.verdict.has_value(); }
    /// Of the last search, if it found something.
    const std::optional<Inputs>& result() const { return m_result; }

signals:
    void changed();

private:
    void poll();
    void release();
    bool hasGained() const;
    QString describeLead() const;
    QString takeName() const;

    DemoState& m_state;
    Job m_job = Job::Find;
    Task m_task;
    std::uint32_t m_searches = 0;
    /// Of the demo when the search began.
    Verdict m_before;
    std::shared_ptr<Monitor> m_monitor;
    Monitor::Lead m_lead;
    QPolygonF m_path;
    std::optional<Inputs> m_result;
    QString m_report;
    std::chrono::seconds m_limit{1};
    QElapsedTimer m_clock;
    QTimer m_pollTimer;
    /// A search of minutes must not hold up the jobs of the shared pool.
    QThreadPool m_pool;
    Worker m_worker{m_pool};
};

} // namespace footwork::demo
