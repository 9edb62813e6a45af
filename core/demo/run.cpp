#include "core/demo/run.h"

#include "core/text/text.h"

namespace footwork::demo {

namespace {

State playUntil(State state, std::span<const Input> inputs, int lastFrame)
{
    const Verdict& verdict = state.verdict();
    while (verdict.frame.value < lastFrame && verdict.outcome == Outcome::Unfinished) {
        state.step(playedAt(inputs, verdict.frame + Frame(1)));
    }
    return state;
}

/// Snapshots take at most 64 bytes a frame, however large the level.
int intervalFor(const State& state)
{
    return std::max(64, static_cast<int>(state.bytes() / 64));
}

} // namespace

State play(State start, std::span<const Input> inputs)
{
    return playUntil(std::move(start), inputs, static_cast<int>(inputs.size()));
}

Run::Run(const Level& level, Inputs inputs)
    : m_inputs(std::move(inputs)), m_snapshots{State(level)}, m_interval(intervalFor(m_snapshots.front()))
{
    replayFrom(Frame(0));
}

void Run::setInputs(Inputs inputs)
{
    const Frame changed(static_cast<int>(std::ranges::mismatch(inputs, m_inputs).in1 - inputs.begin()));
    m_inputs = std::move(inputs);
    if (changed <= m_verdict.frame) {
        replayFrom(changed);
    }
}

void Run::replayFrom(Frame changed)
{
    const int kept = changed.value / m_interval;
    const Frame first(kept * m_interval);
    m_snapshots.erase(m_snapshots.begin() + kept + 1, m_snapshots.end());
    m_path.resize(static_cast<std::size_t>(first.value));
    m_events.erase(std::ranges::lower_bound(m_events, first, {}, &Event::frame), m_events.end());

    State state = m_snapshots.back();
    for (int frame = first.value; frame <= std::ssize(m_inputs) && !state.isOver(); ++frame) {
        if (frame > first.value && frame % m_interval == 0) {
            m_snapshots.push_back(state);
        }
        state.step(playedAt(m_inputs, Frame(frame)), &m_events);
        m_path.push_back(state.ninja());
    }
    m_verdict = state.verdict();
}

State Run::stateAt(Frame frame) const
{
    const int last = std::clamp(frame.value, -1, m_verdict.frame.value);
    return playUntil(m_snapshots[static_cast<std::size_t>(std::max(last, 0) / m_interval)], m_inputs, last);
}

std::optional<int> Run::idleFramesToFinish(int most) const
{
    if (m_verdict.outcome != Outcome::Unfinished) {
        return {};
    }
    // The closing frame gets an idle input of its own too.
    State state = stateAt(m_verdict.frame - Frame(1));
    for (int added = 0; added <= most && !state.isOver(); ++added) {
        state.step({});
        if (state.verdict().outcome == Outcome::Finished) {
            return added;
        }
    }
    return {};
}

QString describe(Cause cause)
{
    switch (cause) {
    case Cause::None:
        break;
    case Cause::Crushed:
        return Text::tr("crushed");
    case Cause::HardLanding:
        return Text::tr("a hard landing");
    case Cause::Mine:
        return Text::tr("a mine");
    case Cause::Thwump:
        return Text::tr("a thwump");
    case Cause::FloorGuard:
        return Text::tr("a floor guard");
    case Cause::ZapDrone:
        return Text::tr("a zap drone");
    case Cause::Rocket:
        return Text::tr("a rocket");
    case Cause::Laser:
        return Text::tr("a laser");
    case Cause::Chaingun:
        return Text::tr("a chaingun");
    case Cause::Gauss:
        return Text::tr("a gauss turret");
    }
    return {};
}

QString describe(const Verdict& verdict)
{
    const int frame = verdict.frame.value;
    if (verdict.outcome == Outcome::Finished) {
        return Text::tr("Finished on frame %1 (%2 s) with %3 gold, for a score of %4.")
            .arg(frame)
            .arg(verdict.time().value, 0, 'f', 3)
            .arg(verdict.gold)
            .arg(verdict.score().value, 0, 'f', 3);
    }
    if (verdict.outcome == Outcome::Dead) {
        return Text::tr("Died on frame %1: %2.").arg(frame).arg(describe(verdict.cause));
    }
    return Text::tr("Unfinished at frame %1, with %2 gold.").arg(frame).arg(verdict.gold);
}

} // namespace footwork::demo
