#include "editor/chart/analysis/generator_draft.h"

#include "core/chart/difficulty.h"
#include "editor/chart/analysis/analysis_settings.h"
#include "editor/shell/notice_bar.h"

#include <QScopedValueRollback>

namespace footwork {

using namespace feet;

GeneratorDraft::GeneratorDraft(ChartState& state, NoticeBar& notices) : m_state(state), m_notices(notices)
{
    connect(&state.document, &ChartDocument::changed, this, [this] {
        if (!m_isRevising) {
            keep();
        }
    });
    connect(&state.selection, &Selection::changed, this, [this] {
        if (m_trial && !m_isRevising) {
            m_trial->isLeftBehind = m_state.selection.region() || noteCount(m_state.selection.items().notes) > 0;
        }
    });
    connect(&state.document, &Document::saved, this, &GeneratorDraft::keep);
    connect(&m_worker, &Worker::failed, this, [this](const Diagnostic& cause) {
        discard();
        setReport(cause.message);
    });
}

void GeneratorDraft::generate(GeneratorJob job)
{
    const ChartDocument& document = m_state.document;
    const ChartIndex chart = document.chart();
    if (!chart || !document.stepsType() || (job != GeneratorJob::Thin && !m_state.feet.canAnalyse())) {
        return;
    }
    if (!m_trial || (m_trial->isLeftBehind && job != GeneratorJob::Thin)) {
        m_trial = {*chart, std::make_shared<Groundwork>(Groundwork::of(document.song(), *chart)),
                   m_state.selection.items(), m_state.selection.region(), m_state.cursor.row()};
    }
    m_notices.track("generator", tr("Generating"), startJob(job, *m_trial));
    emit changed();
}

void GeneratorDraft::keep()
{
    m_worker.cancel();
    m_trial.reset();
    setReport({});
}

void GeneratorDraft::discard()
{
    if (std::optional<Trial> trial = std::exchange(m_trial, std::nullopt); trial && trial->gesture.hasStep) {
        revise(*trial, {.thenShow = ChartIndex(trial->chart)}, [](Transaction&) {});
        reselect(*trial, trial->selected);
    }
    keep();
}

std::weak_ptr<Progress> GeneratorDraft::startJob(GeneratorJob job, const Trial& trial)
{
    const Settings& options = m_state.settings;
    const PatternRules rules{static_cast<std::uint32_t>(options.get(settings::patternSeed)),
                             options.get(settings::patternCandles), options.get(settings::patternCrossovers),
                             options.get(settings::patternRepeats)};
    const std::shared_ptr<const Groundwork> ground = trial.ground;
    if (job == GeneratorJob::Thin) {
        return m_worker.start([ground, share = options.get(settings::thinnedPercent) / 100.0,
                               patterns = m_state.feet.canAnalyse() ? std::optional(rules) : std::nullopt](
                                  const Progress& progress) { return thinChart(*ground, share, patterns, progress); },
                              [this](const Thinned& thinned) { showThinned(thinned); });
    }
    if (job == GeneratorJob::Fill) {
        return m_worker.start([ground, rules, chosen = trial.selected.notes](
                                  const Progress& progress) { return fillRhythm(*ground, chosen, rules, progress); },
                              [this](const Patterned& made) { showPatterns(tr("Fill with patterns"), made); });
    }
    const Row length(std::clamp(options.get(settings::streamMeasures), 1, mostStreamSteps) * rowsPerMeasure);
    const Range<Row> rows = trial.region.value_or(Range<Row>{trial.cursorRow, trial.cursorRow + length});
    const Row spacing = toRow(Snap(options.get(settings::streamSnap)).step());
    return m_worker.start(
        [ground, rows, spacing, rules](const Progress& progress) {
            return generateStream(*ground, rows, spacing, rules, progress);
        },
        [this](const Patterned& made) { showPatterns(tr("Generate stream"), made); });
}

void GeneratorDraft::showPatterns(const QString& label, const Patterned& patterned)
{
    if (!m_trial) {
        return;
    }
    Trial& trial = *m_trial;
    const Row start = extentOf(patterned.placed).begin;
    if (!trial.gesture.hasStep) {
        m_state.cursor.moveTo(start);
    }
    revise(trial, {label, start},
           [patterned, chart = trial.chart](Transaction& edit) { applyPatterns(edit, chart, patterned); });
    reselect(trial, trial.selected.isEmpty() ? Excerpt() : Excerpt{patterned.placed});
    QString text = tr("Notes placed: %L1.").arg(noteCount(patterned.placed));
    if (!patterned.jacks.empty()) {
        text += ' ' +
                tr("A jack at beat %1 changes feet, to meet the notes around.").arg(showBeat(patterned.jacks.front()));
    } else if (patterned.isShortened) {
        text += ' ' + tr("The last is left out, so that the feet alternate into the next note.");
    }
    setReport(text);
}

void GeneratorDraft::showThinned(const Thinned& thinned)
{
    if (!m_trial) {
        return;
    }
    const std::size_t original = m_trial->chart;
    revise(*m_trial, {tr("Thin into a new chart"), {}, ChartIndex(original + 1)},
           [thinned, original](Transaction& edit) { addThinnedChart(edit, original, thinned); });
    const Song& song = m_state.document.song();
    setReport(tr("%1 has %2% of the steps. Its meter is a guess.")
                  .arg(describeChart(song.charts.at(original + 1), song.format()))
                  .arg(qRound(thinned.share * 100)));
}

void GeneratorDraft::revise(Trial& trial, const EditLabel& label, const EditFunction& function)
{
    const QScopedValueRollback revising(m_isRevising, true);
    m_state.document.edit(label, function, &trial.gesture);
}

void GeneratorDraft::reselect(const Trial& trial, Excerpt items)
{
    const QScopedValueRollback revising(m_isRevising, true);
    if (trial.region) {
        m_state.selection.selectRegion(*trial.region);
    } else {
        m_state.selection.select(std::move(items));
    }
}

void GeneratorDraft::setReport(const QString& text)
{
    m_report = text;
    emit changed();
}

} // namespace footwork
