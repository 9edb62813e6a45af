#include "editor/demo/search/route_search.h"

#include "core/demo/search/search.h"

#include <QDeadlineTimer>

namespace footwork::demo {

RouteSearch::RouteSearch(DemoState& state) : m_state(state)
{
    connect(&m_pollTimer, &QTimer::timeout, this, &RouteSearch::poll);
    connect(&m_worker, &Worker::failed, this, [this](const Diagnostic& cause) { abandon(cause.message); });
    connect(&state.document, &DemoDocument::leavingLevel, this, &RouteSearch::stop);
    connect(&state.document, &DemoDocument::levelChanged, this,
            [this] { abandon(isRunning() ? tr("The level has changed, so the search was stopped.") : QString()); });
}

RouteSearch::~RouteSearch()
{
    release();
}

void RouteSearch::start(Job job, Task task, std::chrono::seconds limit)
{
    const std::optional<Level>& level = m_state.document.level();
    if (!level) {
        return;
    }
    stop();
    abandon({});
    m_state.stopPlaying();
    m_job = job;
    m_task = std::move(task);
    m_task.level = *level;
    m_task.inputs = m_state.document.inputs();
    m_task.seed = m_searches++;
    m_before = m_state.document.run()->verdict();
    m_limit = limit;
    m_clock.start();
    m_monitor = std::make_shared<Monitor>([deadline = QDeadlineTimer(limit)] { return deadline.hasExpired(); });
    m_worker.start(
        [job, asked = m_task, monitor = m_monitor](Progress& /*progress*/) {
            return job == Job::Find ? findRoute(asked, *monitor) : improveRun(asked, *monitor);
        },
        [this](const std::optional<Route>& /*route*/) { stop(); });
    m_pollTimer.start(std::chrono::milliseconds(100));
    poll();
}

/// The lead has been replayed already, so there is no need to wait for the threads.
void RouteSearch::stop()
{
    if (!isRunning()) {
        return;
    }
    poll();
    release();
    const QString seconds = QString::number(static_cast<double>(m_clock.elapsed()) / 1000, 'f', 1);
    if (hasGained()) {
        m_result = m_lead.inputs;
        m_state.takes.keep(m_lead.inputs, takeName());
        m_report = describeLead() + ' ' + tr("It is kept under Takes.");
    } else if (m_job == Job::Improve) {
        m_path.clear();
        m_report = tr("No better run was found in %1 s. There may still be one.").arg(seconds);
    } else {
        m_report = (m_task.span.begin > Frame(0)
                        ? tr("No route was found in %1 s. There may still be one: search again, for longer or from an "
                             "earlier frame.")
                        : tr("No route was found in %1 s. There may still be one: search again, for longer."))
                       .arg(seconds);
    }
    emit changed();
}

double RouteSearch::fractionSpent() const
{
    return isRunning() ? std::chrono::duration<double>(std::chrono::milliseconds(m_clock.elapsed())) / m_limit : 0;
}

void RouteSearch::poll()
{
    Monitor::Lead lead = m_monitor->lead();
    if (lead.inputs != m_lead.inputs) {
        m_path.clear();
        const Run run(m_task.level, lead.inputs, afterOneSlice());
        for (auto frame = static_cast<std::size_t>(std::max(m_task.span.begin.value - 1, 0)); frame < run.path().size();
             ++frame) {
            m_path += pointOf(run.path()[frame].position);
        }
    }
    m_lead = std::move(lead);
    const QString effort = m_job == Job::Find ? tr("Frames played: %L1.").arg(m_monitor->frames())
                                              : tr("Runs tried: %L1.").arg(m_monitor->runs());
    m_report = (hasGained() ? describeLead() : tr("Searching…")) + ' ' + effort;
    emit changed();
}

void RouteSearch::abandon(const QString& why)
{
    release();
    m_lead = {};
    m_path.clear();
    m_result.reset();
    m_report = why;
    emit changed();
}

void RouteSearch::release()
{
    if (m_monitor) {
        std::exchange(m_monitor, nullptr)->stop();
    }
    m_worker.cancel();
    m_pollTimer.stop();
}

bool RouteSearch::hasGained() const
{
    return m_lead.verdict && (m_job == Job::Find || m_lead.verdict != m_before);
}

QString RouteSearch::describeLead() const
{
    const Verdict verdict = m_lead.verdict.value_or(Verdict());
    if (m_task.goal == Goal::Spot) {
        return tr("Reached the spot on frame %1.").arg(verdict.frame.value);
    }
    if (m_job == Job::Find) {
        return describe(verdict);
    }
    const QString was = m_task.aim == Aim::Time ? tr("The demo took until frame %1.").arg(m_before.frame.value)
                                                : tr("The demo scored %1.").arg(m_before.score().value, 0, 'f', 3);
    return describe(verdict) + ' ' + was;
}

QString RouteSearch::takeName() const
{
    QString name = m_task.goal == Goal::AllGold ? tr("All gold") : tr("Route");
    if (m_job == Job::Improve) {
        name = m_task.aim == Aim::Time ? tr("Faster") : tr("Better");
    } else if (m_task.goal == Goal::Spot) {
        name = tr("Spot");
    }
    return tr("%1, %2 s").arg(name).arg(m_lead.verdict.value_or(Verdict()).time().value, 0, 'f', 2);
}

} // namespace footwork::demo
