#include "editor/chart/sync/adjuster.h"

#include "core/chart/edits/beat_moves.h"
#include "core/chart/edits/segment_fields.h"
#include "core/chart/segment_kinds.h"
#include "core/text/numbers.h"
#include "core/text/text.h"

namespace footwork {
namespace {

using enum SegmentKind;

constexpr Seconds offsetStep(0.001);
constexpr double bpmStep = 0.01;

int fineSteps(int steps, Nudger::Size size)
{
    return size == Nudger::Size::Coarse ? 10 * steps : steps;
}

Segment startingTempoOf(const ChartState& state)
{
    const Audition& audition = state.sync.audition;
    const SegmentList& bpms = audition.isActive() ? audition.grid().bpms : state.document.segments(Bpm);
    return bpms.empty() ? infoOf(Bpm).standard : inForceAt(bpms, Row(0));
}

/// False when no grid is being tried.
bool reviseAudition(ChartState& state, const std::function<void(BeatGrid&)>& change)
{
    Audition& audition = state.sync.audition;
    if (!audition.isActive()) {
        return false;
    }
    try {
        BeatGrid grid = audition.grid();
        change(grid);
        audition.revise(grid);
    } catch (const Failure& failure) {
        emit state.document.refused(failure.diagnostic(), [] {});
    }
    return true;
}

void adjust(ChartState& state, const QString& name, const std::function<void(BeatGrid&)>& ofAudition,
            const std::function<void(Transaction&, Target)>& ofSong)
{
    if (!reviseAudition(state, ofAudition)) {
        state.document.edit(syncLabel(name),
                            [ofSong, target = state.document.target()](Transaction& edit) { ofSong(edit, target); });
    }
}

void keepingPlace(ChartState& state, const std::function<void()>& change)
{
    Cursor& cursor = state.cursor;
    const Seconds time = cursor.time();
    const bool follows = cursor.beat() != Beat(0) && !cursor.isPlaying();
    change();
    if (follows && cursor.time() != time) {
        cursor.moveTo(cursor.snap().nearest(state.document.timing().tempo().beatAt(time)));
    }
}

QString withSign(double value)
{
    return (value > 0 ? "+" : "") + showNumber(value, 3);
}

} // namespace

EditLabel syncLabel(const QString& text, std::optional<Row> row)
{
    return {.text = text, .row = row, .meansToMoveNotes = true};
}

QString offsetText(const ChartState& state)
{
    const Audition& audition = state.sync.audition;
    return audition.isActive() ? showNumber(-audition.grid().start.value)
                               : showNumber(state.document.song().offsetOf(state.document.chart()).value, 9);
}

QString startingTempoText(const ChartState& state)
{
    return fieldText(startingTempoOf(state), Bpm, 0);
}

void typeOffset(ChartState& state, const QString& text)
{
    const auto typed = [text] { return Seconds(typedNumber(text, Text::tr("Offset"))); };
    adjust(
        state, Text::tr("Set offset"), [typed](BeatGrid& grid) { grid.start = -typed(); },
        [typed](Transaction& edit, Target target) { changeOffset(edit, target, typed()); });
}

void typeStartingTempo(ChartState& state, const QString& text)
{
    const Segment old = startingTempoOf(state);
    const auto typed = [text, old] { return withField(old, Bpm, 0, text); };
    adjust(
        state, Text::tr("Set starting tempo"), [typed](BeatGrid& grid) { grid.bpms.front() = typed(); },
        [typed, old](Transaction& edit, Target target) { changeSegments(edit, target, Bpm, {old}, {typed()}); });
}

void applyAudition(ChartState& state)
{
    keepingPlace(state, [&] { state.sync.audition.apply(); });
}

void scaleTempo(ChartState& state, double factor)
{
    keepingPlace(state, [&] {
        adjust(
            state, factor < 1 ? Text::tr("Halve the tempo") : Text::tr("Double the tempo"),
            [factor](BeatGrid& grid) { grid = grid.scaled(factor); },
            [factor](Transaction& edit, Target target) { scaleTempo(edit, target, factor); });
    });
}

void moveBeatZero(ChartState& state, Beat later)
{
    adjust(
        state, Text::tr("Move beat 0 by %1").arg(withSign(later.value)),
        [later](BeatGrid& grid) { grid = grid.countedFrom(later); },
        [later](Transaction& edit, Target target) { moveBeatZero(edit, target, later); });
}

void Nudger::nudgeOffset(int steps, Size size)
{
    const int fine = fineSteps(steps, size);
    if (!reviseAudition(m_state, [fine](BeatGrid& grid) { grid.start -= offsetStep * fine; })) {
        const int sum = extendRun(std::nullopt, fine);
        m_state.document.edit(
            syncLabel(Text::tr("Nudge the offset by %1 ms").arg(withSign(sum))),
            [sum, target = m_state.document.target()](Transaction& edit) {
                footwork::nudgeOffset(edit, target, offsetStep * sum);
            },
            &m_gesture);
    }
}

void Nudger::nudgeBpm(Row row, int steps, Size size)
{
    ChartDocument& document = m_state.document;
    const int fine = fineSteps(steps, size);
    const auto ofAudition = [&](BeatGrid& grid) {
        const Row place = toRow(grid.tempo().beatAt(document.timing().tempo().timeAt(row)));
        double& bpm = grid.bpms.at(std::max<std::size_t>(indexFrom(grid.bpms, place + Row(1)), 1) - 1).numbers[0];
        bpm = roundTo(bpm + bpmStep * fine, 9);
    };
    if (!reviseAudition(m_state, ofAudition)) {
        const Row pin = pinAt(document.song(), document.chart(), row);
        const double amount = bpmStep * extendRun(pin, fine);
        const auto nudge = [pin, amount, target = document.target()](Transaction& edit) {
            footwork::nudgeBpm(edit, target, pin, amount);
        };
        if (!document.edit(syncLabel(Text::tr("Nudge the BPM by %1").arg(withSign(amount)), pin), nudge, &m_gesture)) {
            m_sum -= fine;
        }
    }
}

int Nudger::extendRun(std::optional<Row> subject, int fineSteps)
{
    if (std::exchange(m_subject, subject) != subject || !m_state.document.isLive(m_gesture)) {
        m_gesture = {};
        m_sum = 0;
    }
    return m_sum += fineSteps;
}

} // namespace footwork
