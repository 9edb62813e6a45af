#include "editor/chart/sync/sync_check.h"

#include "core/chart/edits/beat_moves.h"
#include "core/chart/ticks.h"
#include "core/text/numbers.h"
#include "editor/chart/sync/adjuster.h"
#include "editor/timeline/time_text.h"

namespace footwork {
namespace {

using Verdict = SyncMeasure::Verdict;

/// Two careful listeners differ by as much.
constexpr Seconds closeEnough(0.002);

QString milliseconds(Seconds time)
{
    return showNumber(std::abs(time.value) * 1000, 1);
}

QString describeBias(Seconds bias)
{
    if (milliseconds(bias) == "0") {
        return SyncCheck::tr("on the sound");
    }
    return (bias > Seconds() ? SyncCheck::tr("%1 ms before the sound") : SyncCheck::tr("%1 ms after the sound"))
        .arg(milliseconds(bias));
}

} // namespace

SyncCheck::SyncCheck(ChartState& state, Editor& editor) : QObject(&editor), m_state(state), m_editor(editor)
{
    connect(&m_worker, &Worker::busyChanged, this, &SyncCheck::changed);
    connect(&state.sync.convention, &Convention::changed, this, &SyncCheck::changed);
    connect(&state.document, &ChartDocument::changed, this, [this](Aspects aspects) {
        if (aspects.testFlag(Aspect::Timing) && (m_measure || m_worker.isBusy())) {
            m_worker.cancel();
            m_measure.reset();
            emit changed();
        }
    });
}

void SyncCheck::measure()
{
    emit m_editor.panelWanted("sync", false);
    m_state.sync.audition.discard();
    m_measure.reset();
    m_editor.notices().track("measure", tr("Measuring the sync…"),
                             m_worker.start([sound = m_state.music.sound(), times = steps()](
                                                Progress& progress) { return measureSync(*sound, times, progress); },
                                            [this](SyncMeasure result) { m_measure = std::move(result); }));
}

QString SyncCheck::report() const
{
    if (!m_measure) {
        return m_worker.isBusy() ? tr("Measuring…") : QString();
    }
    const SyncMeasure& measure = *m_measure;
    if (measure.verdict == Verdict::Unknown) {
        return tr("The steps match no attacks within %1 ms. The tempo may be wrong, or the music too soft to tell.")
            .arg(milliseconds(largestMeasuredBias));
    }
    if (measure.verdict == Verdict::Drifting) {
        QStringList lines{tr("The steps drift. Try Detect or Follow Changes.")};
        std::vector<SyncMeasure::Part> parts = measure.parts;
        std::erase_if(parts, [](const SyncMeasure::Part& part) { return part.confidence < lowConfidence; });
        if (!parts.empty()) {
            const auto [one, other] = std::ranges::minmax(parts, {}, &SyncMeasure::Part::bias);
            for (const SyncMeasure::Part& part :
                 one.range.begin < other.range.begin ? std::array{one, other} : std::array{other, one}) {
                lines += tr("From %1: %2.").arg(timeText(part.range.begin, 1), describeBias(part.bias));
            }
        }
        return lines.join('\n');
    }
    const Convention& convention = m_state.sync.convention;
    const QString found = tr("The steps are %1.").arg(describeBias(measure.bias)) + ' ';
    if (!correction()) {
        return found + tr("That is good %1.").arg(describeConvention(convention.current()));
    }
    const bool fitsOther =
        measure.verdict == (convention.other() == SyncConvention::Itg ? Verdict::Itg : Verdict::Null);
    return found + (fitsOther ? tr("That looks like %1.").arg(describeConvention(convention.other()))
                              : tr("That is off for %1.").arg(describeConvention(convention.current())));
}

std::optional<Seconds> SyncCheck::correction() const
{
    if (!m_measure || m_measure->verdict == Verdict::Unknown || m_measure->verdict == Verdict::Drifting) {
        return std::nullopt;
    }
    const double amount = (m_state.sync.convention.bias() - m_measure->bias).value;
    return std::abs(amount) > closeEnough.value ? std::optional(Seconds(roundTo(amount, 3))) : std::nullopt;
}

void SyncCheck::correct()
{
    if (const std::optional<Seconds> amount = correction()) {
        m_state.document.edit(
            syncLabel(tr("Correct the offset by %1 ms").arg(milliseconds(*amount))),
            [by = *amount, target = m_state.document.target()](Transaction& edit) { nudgeOffset(edit, target, by); });
        measure();
    }
}

std::vector<Seconds> SyncCheck::steps() const
{
    constexpr std::size_t fewestNotes = 32;
    const GameTiming& timing = m_state.document.timing();
    const Range<Seconds> music{Seconds(), m_state.music.duration()};
    std::vector<Tick> ticks = noteTicks(m_state.document.notes(), timing, music);
    if (ticks.size() < fewestNotes) {
        ticks = metronomeTicks(timing, music);
    }
    std::vector<Seconds> times;
    std::ranges::transform(ticks, std::back_inserter(times), &Tick::time);
    return times;
}

} // namespace footwork
