#pragma once

#include "core/demo/simulation/state.h"

#include <functional>

namespace footwork::demo {

/// The input that a demo gives a frame. The closing frame, one past the last input, repeats it.
inline Input playedAt(std::span<const Input> inputs, Frame frame)
{
    return inputs.empty() ? Input{} : inputs[std::min(static_cast<std::size_t>(frame.value), inputs.size() - 1)];
}

/// Plays a demo of N inputs for frames 0 to N, or until it finishes or dies, and returns the last state.
State play(State start, std::span<const Input> inputs);

/// Asked now and then while a run is played, a few milliseconds apart at worst. An empty one never pauses.
using Pause = std::function<bool()>;

/// A demo played on a level, with snapshots from which any frame is reached at once. After a pause it is as if the
/// demo ended there, until it is played on.
class Run {
public:
    explicit Run(const Level& level, Inputs inputs = {}, const Pause& pause = {});

    /// Replays only from the first frame that differs.
    void setInputs(Inputs inputs, const Pause& pause = {});
    void playOn(const Pause& pause = {});
    bool isPlayedOut() const { return m_latest.isOver() || verdict().frame.value >= std::ssize(m_inputs); }
    const Inputs& inputs() const { return m_inputs; }

    const Verdict& verdict() const { return m_latest.verdict(); }
    /// The ninja at the end of each frame, from 0 to the verdict's.
    const std::vector<Ninja>& path() const { return m_path; }
    /// In order of time. Past a million, jumps and shots are left out.
    const std::vector<Event>& events() const { return m_events; }

    /// At the end of a frame. Before frame 0 it is the start, and after the verdict's frame the last state.
    State stateAt(Frame frame) const;

    /// The fewest idle frames, up to `most`, that would let an unfinished run coast into the exit.
    std::optional<int> idleFramesToFinish(int most = 10 * framesPerSecond) const;

private:
    void keepSnapshot();

    Inputs m_inputs;
    State m_latest;
    /// Snapshot k is the state before frame k·m_interval.
    std::vector<State> m_snapshots;
    int m_interval = 64;
    int m_framesPerLook; ///< Between two questions to a `Pause`.
    std::vector<Ninja> m_path;
    std::vector<Event> m_events;
};

/// For people: “Finished on frame 920 …”, “Died on frame 31: a mine.”, “Unfinished …”.
QString describe(const Verdict& verdict);
QString describe(Cause cause);

} // namespace footwork::demo
