#pragma once

#include "editor/shell/worker.h"

#include <QCache>

namespace footwork {

/// Values that a worker makes when they are first asked for, one at a time. It keeps no queue: whoever still wants a
/// value asks again when another has arrived, so nothing is made for what has scrolled out of view.
template <class Value>
class LazyCache {
public:
    using Cost = qsizetype (*)(const Value&);

    LazyCache(QThreadPool& pool, qsizetype budget, Cost cost, std::function<void()> arrived)
        : m_values(budget), m_cost(cost), m_arrived(std::move(arrived)), m_worker(pool)
    {
    }

    /// Whether `get` would start to make it.
    bool wants(const QString& key) const { return !m_values.contains(key) && !m_worker.isBusy(); }

    Value value(const QString& key) const
    {
        const Value* known = m_values.object(key);
        return known ? *known : Value();
    }

    /// Empty while there is none, and when `make(Progress&)` has thrown a Failure.
    template <class Make>
    Value get(const QString& key, const Make& make)
    {
        if (wants(key)) {
            const auto work = [make](Progress& progress) {
                try {
                    return make(progress);
                } catch (const Failure&) {
                    return Value();
                }
            };
            m_worker.start(work, [this, key](Value value) { keep(key, std::move(value)); });
        }
        return value(key);
    }

private:
    void keep(const QString& key, Value value)
    {
        // Several are shown at once, and must not push each other out for ever.
        const qsizetype cost = std::clamp(m_cost(value), qsizetype{1}, m_values.maxCost() / 16);
        m_values.insert(key, new Value(std::move(value)), cost);
        m_arrived();
    }

    QCache<QString, Value> m_values;
    Cost m_cost;
    std::function<void()> m_arrived;
    Worker m_worker;
};

} // namespace footwork
