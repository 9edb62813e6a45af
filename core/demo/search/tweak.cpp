#include "core/demo/search/tweak.h"

#include "core/demo/run.h"

namespace footwork::demo {

namespace {

class Tweaker {
public:
    Tweaker(Lane& lane, const Route& route)
        : m_lane(lane),
          m_rules(lane.rules()),
          m_best(route),
          m_current(route),
          m_snapshots{m_rules.start()},
          m_state(m_rules.start())
    {
    }

    Route run(std::int64_t frames)
    {
        for (const std::int64_t end = m_lane.frames() + frames; m_lane.frames() < end && !m_lane.isStopped();) {
            m_trial = m_current;
            if (spanEnd() <= m_begin) {
                break;
            }
            // Changes that lie close together can make up for each other.
            const int first = m_begin + m_lane.below(spanEnd() - m_begin);
            change(first);
            for (int frame = first + m_lane.below(20); frame < spanEnd() && m_lane.chance(0.5);
                 frame += m_lane.below(20)) {
                change(frame);
            }
            keepTriggersInStep(m_trial.inputs, {Frame(first), Frame(spanEnd())});
            m_trial.inputs == m_current.inputs ? m_lane.spend(1) : judge(first);
        }
        return m_best;
    }

private:
    int spanEnd() const { return std::min(m_trial.spanEnd.value, static_cast<int>(m_trial.inputs.size())); }

    void change(int frame)
    {
        Inputs& inputs = m_trial.inputs;
        const auto at = inputs.begin() + frame;
        const int length = std::min(1 + m_lane.below(1 << m_lane.below(4)), spanEnd() - frame);
        const std::span<Input> frames(at, at + length);
        const Input first = *at;
        switch (m_lane.below(6)) {
        case 0:
        case 1:
            inputs.erase(at, at + length);
            m_trial.spanEnd = m_trial.spanEnd - Frame(length);
            break;
        case 2:
            inputs.insert(at, first);
            m_trial.spanEnd += Frame(1);
            break;
        case 3:
            std::ranges::for_each(frames, [&](Input& input) { input = input.with(Key::Jump, !first.has(Key::Jump)); });
            break;
        case 4:
            std::ranges::fill(frames, m_lane.chance(0.5) ? first : frames.back());
            break;
        default:
            std::ranges::for_each(frames,
                                  [steering = steerings[static_cast<std::size_t>(m_lane.below(3))]](Input& input) {
                                      input = steering.with(Key::Jump, input.has(Key::Jump));
                                  });
        }
    }

    void judge(int changed)
    {
        const std::size_t snapshot = snapshotBefore(changed);
        m_state = m_snapshots[snapshot];
        const Verdict& verdict = m_state.verdict();
        const Frame from = verdict.frame;
        const bool seeksSpot = m_rules.task().goal == Goal::Spot;
        while (verdict.frame.value < std::ssize(m_trial.inputs) && verdict.outcome == Outcome::Unfinished) {
            m_state.step(playedAt(m_trial.inputs, verdict.frame + Frame(1)));
            if (seeksSpot && m_rules.isMet(m_state)) {
                break;
            }
        }
        m_lane.spend((verdict.frame - from).value + 1, 1);
        if (!m_rules.isMet(m_state) || m_rules.worth(verdict) < m_rules.worth(m_current.verdict)) {
            return;
        }
        m_trial.verdict = verdict;
        if (m_rules.worth(verdict) > m_rules.worth(m_best.verdict)) {
            m_best = m_lane.prove(m_trial.inputs, m_trial.spanEnd).value_or(m_best);
            m_trial = m_best;
        }
        std::swap(m_current, m_trial);
        m_validSnapshots = m_current.verdict == verdict ? snapshot + 1 : 1;
    }

    /// Brings the snapshots of the current run up to date as far as is needed.
    std::size_t snapshotBefore(int frame)
    {
        const auto wanted = static_cast<std::size_t>((frame - m_begin) / m_interval);
        m_snapshots.resize(std::max(m_snapshots.size(), wanted + 1), m_rules.start());
        for (; m_validSnapshots <= wanted; ++m_validSnapshots) {
            State& state = m_snapshots[m_validSnapshots] = m_snapshots[m_validSnapshots - 1];
            for (int step = 0; step < m_interval; ++step) {
                state.step(playedAt(m_current.inputs, state.verdict().frame + Frame(1)));
            }
            m_lane.spend(m_interval);
        }
        return wanted;
    }

    Lane& m_lane;
    const Rules& m_rules;
    int m_begin = m_rules.task().span.begin.value;
    Route m_best;
    Route m_current;
    Route m_trial;
    /// Snapshot k is the state before frame m_begin + k·m_interval.
    int m_interval = std::max(16, m_best.verdict.frame.value / 256);
    std::vector<State> m_snapshots;
    std::size_t m_validSnapshots = 1;
    State m_state;
};

} // namespace

Route tweak(Lane& lane, const Route& route, std::int64_t frames)
{
    return Tweaker(lane, route).run(frames);
}

} // namespace footwork::demo
