#pragma once

#include "core/progress.h"

#include <QScopeGuard>
#include <QThreadPool>

#include <deque>
#include <future>
#include <memory>

namespace footwork {

/// Calls `work(item)` for every item on `threads` threads, and `take(item, result)` on this one, in the items' order.
/// Only a few results wait at any time, so memory does not grow with the list. What either throws comes out of here.
template <class Items, class Work, class Take>
void forEachInParallel(const Items& items, Work work, Take take, Progress& progress,
                       int threads = QThread::idealThreadCount())
{
    using Result = decltype(work(*items.begin()));
    constexpr std::ptrdiff_t waitingPerThread = 16;
    std::deque<std::future<Result>> waiting;
    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    const auto dropUnstarted = qScopeGuard([&] { pool.clear(); });
    const auto start = [&](const auto& item) {
        const auto job = [&work, &item] { return work(item); };
        if (threads == 1 || items.size() == 1) {
            return std::async(std::launch::deferred, job);
        }
        const auto task = std::make_shared<std::packaged_task<Result()>>(job);
        std::future<Result> result = task->get_future();
        pool.start([task] { (*task)(); });
        return result;
    };
    auto next = items.begin();
    for (double done = 0; const auto& item : items) {
        progress.report(done++ / static_cast<double>(items.size()));
        for (; next != items.end() && std::ssize(waiting) < waitingPerThread * threads; ++next) {
            waiting.push_back(start(*next));
        }
        take(item, waiting.front().get());
        waiting.pop_front();
    }
}

} // namespace footwork
