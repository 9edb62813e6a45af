#include "core/demo/search/retrace.h"

#include "core/demo/run.h"
#include "core/demo/search/guide.h"

#include <QSet>

#include <deque>
#include <numeric>

namespace footwork::demo {

namespace {

constexpr int longestStride = 6;

struct Leg {
    int previous = -1;
    std::array<Input, longestStride> inputs{};
};

struct Runner {
    State state;
    /// The way here. It is filed only if the runner is kept.
    Leg leg;
    int filedLeg = -1;
    Input lastInput;
    int switches = 0;
    float progress = 0;
};

/// The furthest that the beam has been ahead of the route, in frames.
struct Peak {
    Frame frame;
    float lead = -std::numeric_limits<float>::infinity();
};

struct Checkpoint {
    Frame frame;
    Peak peak;
    bool hasOriginal = false;
    std::vector<Runner> runners;
};

constexpr std::size_t mostCheckpoints = 12;

class Beam {
public:
    Beam(Lane& lane, const Route& route, std::size_t width)
        : m_lane(lane), m_rules(lane.rules()), m_route(route), m_guide(m_rules, route), m_width(width), m_best(route)
    {
        const State& start = m_rules.start();
        m_runners.push_back({.state = start, .lastInput = inputAt(m_rules.prefix(), start.verdict().frame)});
        m_kept = {0};
    }

    Route run()
    {
        // More gold can make up for a later finish.
        const Frame spare(m_rules.task().aim == Aim::Score ? 80 : 0);
        const Frame end = std::min(m_route.verdict.frame, m_route.spanEnd);
        Frame frame = m_rules.task().span.begin;
        // Now and then the start is left alone, since a gain there may put the ninja out of step with the enemies.
        const Frame branchesFrom =
            frame + Frame(m_lane.chance(0.25) ? m_lane.below(std::max((end - frame).value, 1)) : 0);
        while (frame <= std::min(m_best.verdict.frame, m_route.spanEnd) + spare && !m_kept.empty() &&
               !m_lane.isStopped() && m_legs.size() * sizeof(Leg) < m_rules.memory() / 2) {
            saveCheckpoint(frame);
            advance(frame, frame >= branchesFrom);
            select();
            rejoin();
            frame = nextFrame(frame + Frame(m_stride));
        }
        return m_best;
    }

private:
    void saveCheckpoint(Frame frame)
    {
        if (!m_checkpoints.empty() && frame < m_checkpoints.back().frame + Frame(20)) {
            return;
        }
        Checkpoint& saved = m_checkpoints.emplace_back(Checkpoint{frame, m_peak, m_hasOriginal});
        for (const std::size_t index : m_kept) {
            saved.runners.push_back(m_runners[index]);
        }
        if (m_checkpoints.size() > mostCheckpoints) {
            m_checkpoints.pop_front();
        }
    }

    /// When the leaders die or get stuck, what they had gained is lost. So that stretch is run again with a wider beam.
    Frame nextFrame(Frame frame)
    {
        float lead = -std::numeric_limits<float>::infinity();
        for (const std::size_t index : m_kept) {
            lead = std::max(lead, m_runners[index].progress - static_cast<float>(frame.value));
        }
        const bool hasFailed = lead < m_peak.lead - 25 && frame < m_best.verdict.frame;
        if (hasFailed) {
            m_isRetrying = frame > m_troubleEnd + Frame(30);
            m_troubleEnd = std::max(m_troubleEnd, frame + Frame(10));
            if (m_isRetrying) {
                return goBackTo(m_peak.frame - Frame(30));
            }
        }
        if (hasFailed || lead >= m_peak.lead) {
            m_peak = {frame, lead};
        }
        m_isRetrying = m_isRetrying && frame <= m_troubleEnd;
        return frame;
    }

    Frame goBackTo(Frame frame)
    {
        while (m_checkpoints.size() > 1 && m_checkpoints.back().frame > frame) {
            m_checkpoints.pop_back();
        }
        const Checkpoint& saved = m_checkpoints.back();
        m_runners = saved.runners;
        m_kept.resize(m_runners.size());
        std::iota(m_kept.begin(), m_kept.end(), 0);
        m_peak = saved.peak;
        m_hasOriginal = saved.hasOriginal;
        return saved.frame;
    }

    std::size_t width() const { return std::min(m_isRetrying ? 3 * m_width : m_width, m_widest); }

    /// The route's own ninja is always the first child while it lasts, so the beam cannot lose its way.
    void advance(Frame frame, bool branches)
    {
        m_childCount = 0;
        if (m_hasOriginal) {
            addChild(m_runners[m_kept.front()],
                     [&](int step) { return playedAt(m_route.inputs, frame + Frame(step)); });
            m_hasOriginal = m_childCount == 1;
        }
        for (std::size_t index = 0; branches && index < m_kept.size() && !m_lane.isStopped(); ++index) {
            const Runner& parent = m_runners[m_kept[index]];
            for (const Input steering : steerings) {
                if (addChild(parent, [&](int) { return steering.with(Key::Jump); })) {
                    addChild(parent, [&](int) { return steering; });
                }
            }
        }
        std::swap(m_runners, m_children);
    }

    /// Returns whether the jump key did anything.
    template <class Wish>
    bool addChild(const Runner& parent, Wish wish)
    {
        if (m_childCount == m_children.size()) {
            m_children.push_back(parent);
        }
        Runner& child = m_children[m_childCount] = parent;
        child.leg = {parent.filedLeg};
        m_lane.spend(m_stride + 4); // the copy and the measuring take about as long as that many frames
        const bool isOriginal = m_hasOriginal && m_childCount == 0;
        bool jumped = false;
        for (int step = 0; step < m_stride && !child.state.isOver(); ++step) {
            const Input keys = wish(step).following(child.lastInput);
            const Input pressed = press(child.state, keys, child.lastInput, &m_events);
            child.lastInput = isOriginal ? keys : pressed;
            child.leg.inputs[static_cast<std::size_t>(step)] = child.lastInput;
            jumped = jumped || pressed.has(Key::Jump);
            if (const Verdict& verdict = child.state.verdict();
                m_rules.isMet(child.state) && isBetter(verdict) && verdict.frame <= m_route.spanEnd) {
                adopt(inputsTo(child), m_route.spanEnd);
            }
        }
        child.switches += m_guide.neededAmong(m_events);
        m_events.clear();
        if (!child.state.isOver()) {
            // Away from the route it slowly falls behind.
            child.progress =
                m_guide.progress(child.state, child.switches).value_or(parent.progress - static_cast<float>(m_stride));
            ++m_childCount;
        }
        return jumped;
    }

    void select()
    {
        std::vector<std::pair<float, std::size_t>> order;
        for (std::size_t index = m_hasOriginal ? 1 : 0; index < m_childCount; ++index) {
            order.emplace_back(-m_runners[index].progress, index);
        }
        std::ranges::sort(order);
        thinOut(order);
        std::ranges::sort(order);
        m_kept.assign(m_hasOriginal ? 1 : 0, 0);
        for (const auto& entry : std::span(order).first(std::min(order.size(), width()))) {
            m_kept.push_back(entry.second);
        }
        for (const std::size_t index : m_kept) {
            m_runners[index].filedLeg = static_cast<int>(m_legs.size());
            m_legs.push_back(m_runners[index].leg);
        }
    }

    /// Drops runners that are much like a better one, and sets back those in a crowded cell.
    void thinOut(std::vector<std::pair<float, std::size_t>>& order) const
    {
        QSet<std::uint64_t> seen;
        seen.reserve(std::ssize(order));
        std::vector<float> crowding(2 * cellCount);
        std::size_t kept = 0;
        const float least = order.empty() ? 0 : order.front().first;
        for (const auto& [lag, index] : order) {
            const Ninja& ninja = m_runners[index].state.ninja();
            if (!isOnMap(ninja.position)) {
                continue;
            }
            auto key = static_cast<std::uint64_t>(ninja.mode);
            for (const Vec part : {ninja.position / m_grain, ninja.velocity() * (8 / m_grain)}) {
                key = scrambled(key + static_cast<std::uint64_t>(std::lrint(part.x) * 65536 + std::lrint(part.y)));
            }
            if (!seen.contains(key)) {
                seen.insert(key);
                float& crowd = crowding[2 * cellOnMap(ninja.position).index() + (ninja.mode == Mode::Jumping ? 1 : 0)];
                order[kept++] = {m_tolerance * std::log1p((lag - least) / m_tolerance) + crowd, index};
                crowd += m_spread / static_cast<float>(width());
            }
        }
        order.resize(kept);
    }

    /// Tries the frames after the span on each runner that has come to where they start.
    void rejoin()
    {
        for (const std::size_t index : m_kept) {
            const Runner& runner = m_runners[index];
            if (!m_guide.isAtSpanEnd(runner.state.ninja()) || m_lane.isStopped()) {
                continue;
            }
            State state = runner.state;
            Input last = runner.lastInput;
            Frame frame = m_route.spanEnd;
            for (; frame <= m_route.verdict.frame && !state.isOver(); frame += Frame(1)) {
                last = playedAt(m_route.inputs, frame).following(last);
                state.step(last);
            }
            m_lane.spend((frame - m_route.spanEnd).value, 1);
            if (m_rules.isMet(state) && isBetter(state.verdict())) {
                Inputs inputs = inputsTo(runner);
                const Frame joint(static_cast<int>(inputs.size()));
                inputs.insert(inputs.end(), m_route.inputs.begin() + m_route.spanEnd.value, m_route.inputs.end());
                keepTriggersInStep(inputs, {joint, joint});
                adopt(std::move(inputs), joint);
            }
        }
    }

    bool isBetter(const Verdict& verdict) const { return m_rules.worth(verdict) > m_rules.worth(m_best.verdict); }

    void adopt(Inputs inputs, Frame spanEnd)
    {
        if (auto route = m_lane.prove(std::move(inputs), spanEnd)) {
            m_best = std::move(*route);
        }
    }

    Inputs inputsTo(const Runner& runner) const
    {
        std::vector<Leg> legs{runner.leg};
        while (legs.back().previous >= 0) {
            legs.push_back(m_legs[static_cast<std::size_t>(legs.back().previous)]);
        }
        Inputs inputs = m_rules.prefix();
        for (; !legs.empty(); legs.pop_back()) {
            inputs.insert(inputs.end(), legs.back().inputs.begin(), legs.back().inputs.begin() + m_stride);
        }
        inputs.resize(static_cast<std::size_t>(runner.state.verdict().frame.value) + 1);
        return inputs;
    }

    Lane& m_lane;
    const Rules& m_rules;
    const Route& m_route;
    Guide m_guide;
    std::size_t m_width;
    /// Two generations of six children each and the checkpoints take half the memory, and the legs the rest.
    std::size_t m_widest =
        std::max<std::size_t>(m_rules.memory() / 2 / (12 + mostCheckpoints) / m_rules.start().bytes(), 1);
    /// A narrow beam needs runners that differ widely, and a wide one can afford to tell small differences apart.
    double m_coarseness = std::cbrt(60 / static_cast<double>(m_width));
    /// The frames for which keys are held.
    int m_stride = std::clamp(static_cast<int>(std::lround(m_lane.between(2.5, 5) * m_coarseness)), 1, longestStride);
    /// Runners nearer than this, in pixels, count as one.
    double m_grain = m_lane.between(5, 12) * m_coarseness;
    /// The frames by which a whole beam of better runners in the same cell would set one back.
    float m_spread = static_cast<float>(m_lane.between(200, 2000));
    /// Lags beyond about this many frames count for less and less, so that some runners are left when the leaders fail.
    float m_tolerance = static_cast<float>(m_lane.between(10, 30));
    /// Both only grow, so that their states' memory is reused.
    std::vector<Runner> m_runners;
    std::vector<Runner> m_children;
    std::size_t m_childCount = 0;
    std::vector<std::size_t> m_kept;
    bool m_hasOriginal = true;
    Peak m_peak;
    std::deque<Checkpoint> m_checkpoints;
    bool m_isRetrying = false;
    /// Where the stretch that is being run again ends.
    Frame m_troubleEnd{-mostFrames};
    std::deque<Leg> m_legs;
    std::vector<Event> m_events;
    Route m_best;
};

} // namespace

Route retrace(Lane& lane, const Route& route, int width)
{
    return Beam(lane, route, static_cast<std::size_t>(width)).run();
}

} // namespace footwork::demo
