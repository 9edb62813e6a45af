#include "editor/chart/analysis/foot_analyst.h"

namespace footwork {

using feet::Footing;

FootAnalyst::FootAnalyst(const ChartDocument& document) : m_document(document)
{
    connect(&document, &ChartDocument::changed, this, &FootAnalyst::follow);
}

const Footing& FootAnalyst::footing()
{
    if (m_status == Status::Outdated) {
        start();
    }
    return *m_footing;
}

void FootAnalyst::whenCurrent(std::function<void(const Footing&)> use)
{
    if (m_status == Status::Current) {
        use(*m_footing);
    } else {
        m_waiting.push_back(std::move(use));
        footing();
    }
}

void FootAnalyst::follow(Aspects aspects)
{
    if (aspects.testFlag(Aspect::Timing)) {
        m_timing.reset();
    }
    if (aspects.testFlag(Aspect::Charts)) {
        m_footing = std::make_shared<Footing>();
    }
    m_worker.cancel();
    m_waiting.clear();
    m_status = Status::Outdated;
}

void FootAnalyst::start()
{
    const ChartIndex chart = m_document.chart();
    if (!chart || !canAnalyse()) {
        return;
    }
    if (!m_timing) {
        m_timing = std::make_shared<GameTiming>(m_document.timing());
    }
    m_status = Status::Working;
    m_worker.start(
        [notes = std::make_shared<NoteGrid>(m_document.notes()), timing = m_timing, earlier = m_footing,
         overrides = feet::overrideTextOf(m_document.song(), *chart)](const Progress& progress) {
            return feet::footingOf(feet::stepRowsOf(*notes, *timing, feet::readOverrides(overrides)), notes->size(),
                                   *earlier, progress);
        },
        [this](Footing result) {
            m_footing = std::make_shared<Footing>(std::move(result));
            m_status = Status::Current;
            for (auto& use : std::exchange(m_waiting, {})) {
                whenCurrent(std::move(use));
            }
            emit changed();
        });
}

} // namespace footwork
