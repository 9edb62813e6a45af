#include "editor/chart/sync/audition.h"

#include "core/text/numbers.h"
#include "editor/chart/sync/adjuster.h"

namespace footwork {

Audition::Audition(ChartDocument& document, Playback& playback) : m_document(document), m_playback(playback)
{
    connect(&document, &ChartDocument::changed, this, [this](Aspects aspects) {
        if (aspects.testFlag(Aspect::Timing)) {
            discard();
        }
    });
}

void Audition::start(const BeatGrid& grid, std::optional<Range<Row>> rows)
{
    discard();
    m_rows = rows;
    // Notes that are there already must stay near their sounds, wherever the downbeat was thought to be.
    const bool keepsPlace = rows || noteCount(m_document.notes()) > 0;
    revise(keepsPlace ? grid.countedFrom(m_document.timing().tempo().timeAt(rows ? rows->begin : Row(0))) : grid);
}

void Audition::revise(const BeatGrid& grid)
{
    const Song& song = m_document.song();
    Song trial{song.source, {}, song.timingOf(m_document.chart()), {}, song.version};
    trial.timing.offset = song.offsetOf(m_document.chart());
    try {
        Transaction edit(trial);
        editFor(grid, {})(edit);
    } catch (const Failure& failure) {
        emit m_document.refused(failure.diagnostic(), [] {});
        return;
    }
    m_grid = grid;
    show(std::make_shared<GameTiming>(trial.gameTimingOf({})));
}

void Audition::apply()
{
    if (isActive()) {
        m_document.edit(syncLabel(tr("Sync to %1").arg(describeTempo(m_grid))), editFor(m_grid, m_document.target()));
        discard();
    }
}

void Audition::discard()
{
    if (isActive()) {
        show(nullptr);
    }
}

EditFunction Audition::editFor(const BeatGrid& grid, Target target) const
{
    return [grid, target, rows = m_rows](Transaction& edit) {
        if (rows) {
            applyGridIn(edit, target, grid, *rows);
        } else {
            applyGrid(edit, target, grid);
        }
    };
}

void Audition::show(std::shared_ptr<const GameTiming> timing)
{
    m_timing = std::move(timing);
    m_playback.setTrialTiming(m_timing);
    emit changed();
}

QString describeTempo(const BeatGrid& grid)
{
    const auto [slowest, fastest] = std::ranges::minmax(grid.bpms, {}, &Segment::value);
    return slowest.value() == fastest.value()
               ? Audition::tr("%1 BPM").arg(showNumber(slowest.value(), 3))
               : Audition::tr("%1–%2 BPM").arg(showNumber(slowest.value(), 1), showNumber(fastest.value(), 1));
}

} // namespace footwork
