#pragma once

#include "core/progress.h"
#include "core/text/diagnostic.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace footwork {

/// Runs one job at a time off the GUI thread. A new job cancels the one before, whose result is then never delivered.
/// A job may outlive the worker, so it holds copies of all that it reads.
class Worker : public QObject {
    Q_OBJECT

public:
    Worker() : Worker(*QThreadPool::globalInstance()) {}
    explicit Worker(QThreadPool& pool);
    ~Worker() override;

    /// Calls `work(Progress&)` on a pool thread, and then `deliver` with its result on this one.
    /// The returned progress lives as long as the job.
    template <class Work, class Deliver>
    std::weak_ptr<Progress> start(Work work, Deliver deliver)
    {
        return enqueue([work = std::move(work), deliver = std::move(deliver)](Progress& progress) -> Ending {
            return [deliver, result = std::make_shared<decltype(work(progress))>(work(progress))] {
                deliver(std::move(*result));
            };
        });
    }

    void cancel();
    bool isBusy() const { return m_running || m_waiting; }

signals:
    /// The work threw a Failure.
    void failed(const footwork::Diagnostic& cause);
    void busyChanged();

private:
    using Ending = std::function<void()>;
    struct Job {
        std::function<Ending(Progress&)> run;
        std::shared_ptr<Progress> progress = std::make_shared<Progress>();
    };

    std::weak_ptr<Progress> enqueue(std::function<Ending(Progress&)> run);
    void runWaiting();
    void finish();

    QThreadPool* m_pool;
    std::shared_ptr<Progress> m_running;
    std::optional<Job> m_waiting;
    QFutureWatcher<Ending> m_watcher;
};

} // namespace footwork
