#include "core/demo/search/rules.h"

#include "core/demo/run.h"
#include "core/text/text.h"

namespace footwork::demo {

namespace {

/// Most triggers that no keyboard gives do nothing, or do what a proper press would.
Inputs forKeyboard(State state, Inputs inputs)
{
    if (unplayableFrames(inputs).empty()) {
        return inputs;
    }
    Input previous;
    for (Input& input : inputs) {
        state.step(input);
        input = input.with(Key::Jump, state.ninja().mode == Mode::Jumping).following(previous);
        previous = input;
    }
    return inputs;
}

} // namespace

Rules::Rules(const Task& task)
    : m_task(task),
      m_origin(task.level),
      m_inputs(forKeyboard(m_origin, task.inputs)),
      m_prefix(m_inputs),
      m_start(m_origin)
{
    m_prefix.resize(static_cast<std::size_t>(task.span.begin.value));
    for (const Input input : m_prefix) {
        m_start.step(input);
    }
    if (m_start.isOver()) {
        throw Failure(
            "run-over",
            Text::tr("The run is over on frame %1. Start from an earlier frame.").arg(m_start.verdict().frame.value));
    }
    for (const ObjectView& object : m_origin.objects()) {
        m_gold += object.kind == Kind::Gold && isOnMap(object.position) ? 1 : 0;
    }
}

std::size_t Rules::memory() const
{
    constexpr std::size_t forAll = std::size_t{800} << 20U;
    return forAll / static_cast<std::size_t>(std::max(m_task.threads, 2));
}

bool Rules::isMet(const State& state) const
{
    const Verdict& verdict = state.verdict();
    if (m_task.goal == Goal::Spot) {
        return verdict.outcome != Outcome::Dead && within(state.ninja().position, m_task.spot, spotReach);
    }
    return verdict.outcome == Outcome::Finished && (m_task.goal == Goal::Finish || verdict.gold >= m_gold);
}

std::int64_t Rules::worth(const Verdict& verdict) const
{
    return m_task.aim == Aim::Score ? verdict.clock() : -verdict.frame.value;
}

int Rules::goldFrames() const
{
    if (m_task.goal == Goal::AllGold) {
        return 1000;
    }
    return m_task.aim == Aim::Score ? 80 : 0;
}

std::optional<Route> Rules::replay(Inputs inputs, Frame spanEnd) const
{
    State state = m_origin;
    for (Frame frame; frame.value <= std::ssize(inputs) && !state.isOver(); frame += Frame(1)) {
        state.step(playedAt(inputs, frame));
        if (frame >= m_task.span.begin && isMet(state)) {
            // The frame that touches the exit reads no input.
            inputs.resize(std::min(inputs.size(), static_cast<std::size_t>(frame.value) + (state.isOver() ? 0 : 1)));
            if (!unplayableFrames(inputs).empty()) {
                break;
            }
            return Route{std::move(inputs), state.verdict(), spanEnd};
        }
    }
    return {};
}

} // namespace footwork::demo
