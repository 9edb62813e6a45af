#pragma once

#include "core/chart/analysis/footing.h"
#include "editor/chart/chart_document.h"
#include "editor/shell/worker.h"

namespace footwork {

/// Keeps the footing of the chart on show, off the GUI thread. It does no work until someone asks.
class FootAnalyst : public QObject {
    Q_OBJECT

public:
    explicit FootAnalyst(const ChartDocument& document);

    bool canAnalyse() const { return feet::isOnDancePad(m_document.stepsType()); }
    /// The latest, which after an edit is out of date until `changed` is sent. Empty for a chart of another type.
    const feet::Footing& footing();
    /// Calls `use` once the footing is up to date, unless the chart is edited first.
    void whenCurrent(std::function<void(const feet::Footing&)> use);

signals:
    void changed();

private:
    void follow(Aspects aspects);
    void start();

    const ChartDocument& m_document;
    std::shared_ptr<const feet::Footing> m_footing = std::make_shared<feet::Footing>();
    /// A copy for the worker, kept until the timing changes.
    std::shared_ptr<const GameTiming> m_timing;
    std::vector<std::function<void(const feet::Footing&)>> m_waiting;
    enum class Status { Outdated, Working, Current } m_status = Status::Outdated;
    Worker m_worker;
};

} // namespace footwork
