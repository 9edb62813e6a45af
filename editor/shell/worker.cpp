#include "editor/shell/worker.h"

#include "editor/shell/mishaps.h"

#include <QPointer>

namespace footwork {

Worker::Worker(QThreadPool& pool) : m_pool(&pool)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &Worker::finish);
}

Worker::~Worker()
{
    cancel();
}

void Worker::cancel()
{
    m_waiting.reset();
    if (m_running) {
        m_running->cancel();
    }
}

std::weak_ptr<Progress> Worker::enqueue(std::function<Ending(Progress&)> run)
{
    cancel();
    std::weak_ptr<Progress> progress = m_waiting.emplace(Job{std::move(run)}).progress;
    if (!m_running) {
        runWaiting();
        emit busyChanged();
    }
    return progress;
}

void Worker::runWaiting()
{
    if (std::optional<Job> job = std::exchange(m_waiting, std::nullopt)) {
        m_running = job->progress;
        m_watcher.setFuture(QtConcurrent::run(m_pool, [this, job = std::move(*job)]() -> Ending {
            try {
                return job.run(*job.progress);
            } catch (const Failure& failure) {
                return [this, cause = failure.diagnostic()] { emit failed(cause); };
            } catch (const Cancelled&) {
                return {};
            } catch (...) {
                return [this, cause = describeCaught()] {
                    reportMishap(cause);
                    emit failed(cause);
                };
            }
        }));
    }
}

void Worker::finish()
{
    const bool isWanted = !std::exchange(m_running, nullptr)->isCancelled();
    const Ending ending = m_watcher.future().takeResult();
    runWaiting();
    // The ending may wait in a dialog, during which the worker can be deleted.
    const QPointer<Worker> alive = this;
    if (isWanted && ending) {
        survive(ending);
    }
    if (alive) {
        emit busyChanged();
    }
}

} // namespace footwork
