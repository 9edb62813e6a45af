#pragma once

#include "core/demo/search/task.h"

namespace footwork::demo {

/// The keys for no direction, left and right.
constexpr std::array<Input, 3> steerings{Input{}, Input{}.with(Key::Left), Input{}.with(Key::Right)};

/// Plays a frame, and returns keys with the same effect in which jump is down only while it does something. So a wish
/// to jump that is kept up is granted on the first frame that allows it. `previous` is what the last frame returned.
inline Input press(State& state, Input wish, Input previous, std::vector<Event>* events = nullptr)
{
    state.step(wish.following(previous), events);
    return wish.with(Key::Jump, state.ninja().mode == Mode::Jumping).following(previous);
}

/// Spreads the bits of a number, for keys that are sums.
constexpr std::uint64_t scrambled(std::uint64_t value)
{
    value = (value ^ (value >> 32U)) * 0x9e3779b97f4a7c15U;
    return (value ^ (value >> 29U)) * 0x9e3779b97f4a7c15U;
}

/// A task made ready: where its searches start, and how they are judged. Threads share it.
class Rules {
public:
    /// Throws a Failure if no search can start there.
    explicit Rules(const Task& task);

    const Task& task() const { return m_task; }
    /// The task's, as a keyboard would play them.
    const Inputs& inputs() const { return m_inputs; }
    /// The input before the span, and the state after it.
    const Inputs& prefix() const { return m_prefix; }
    const State& start() const { return m_start; }
    /// The most that one thread may hold, in bytes.
    std::size_t memory() const;

    bool isMet(const State& state) const;
    /// Higher is better.
    std::int64_t worth(const Verdict& verdict) const;
    /// What a piece of gold is worth on the way, in frames.
    int goldFrames() const;

    /// Plays it from frame 0, and cuts it where it meets the goal. Empty if it does not, or if no keyboard could.
    std::optional<Route> replay(Inputs inputs, Frame spanEnd = Frame(mostFrames)) const;

private:
    const Task& m_task;
    State m_origin;
    Inputs m_inputs;
    Inputs m_prefix;
    State m_start;
    int m_gold = 0;
};

} // namespace footwork::demo
