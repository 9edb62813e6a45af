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

bool isOnlyForShow(const Event& event)
{
    using enum Event::Type;
    return event.type == Jump || event.type == Launch || event.type == Shot || event.type == Explosion;
}

constexpr std::size_t mostSnapshotBytes = std::size_t{64} << 20;
constexpr std::size_t mostEvents = 1'000'000;
/// Objects times frames. The dearest object takes a few hundred nanoseconds a frame.
constexpr std::size_t workPerLook = 16'000;

} // namespace

State play(State start, std::span<const Input> inputs)
{
    return playUntil(std::move(start), inputs, static_cast<int>(inputs.size()));
}

Run::Run(const Level& level, Inputs inputs, const Pause& pause)
    : m_inputs(std::move(inputs)),
      m_latest(level),
      m_snapshots{m_latest},
      m_framesPerLook(1 + static_cast<int>(workPerLook / (level.objects.size() + 1)))
{
    playOn(pause);
}

void Run::setInputs(Inputs inputs, const Pause& pause)
{
    const Frame changed(static_cast<int>(std::ranges::mismatch(inputs, m_inputs).in1 - inputs.begin()));
    m_inputs = std::move(inputs);
    if (changed <= verdict().frame) {
        const int kept = changed.value / m_interval;
        const Frame first(kept * m_interval);
        m_snapshots.erase(m_snapshots.begin() + kept + 1, m_snapshots.end());
        m_path.resize(static_cast<std::size_t>(first.value));
        m_events.erase(std::ranges::lower_bound(m_events, first, {}, &Event::frame), m_events.end());
        m_latest = m_snapshots.back();
    }
    playOn(pause);
}

void Run::playOn(const Pause& pause)
{
    for (int played = 1; !isPlayedOut(); ++played) {
        const Frame frame = verdict().frame + Frame(1);
        if (frame.value == std::ssize(m_snapshots) * m_interval) {
            keepSnapshot();
        }
        const auto earlier = std::ssize(m_events);
        m_latest.step(playedAt(m_inputs, frame), &m_events);
        m_path.push_back(m_latest.ninja());
        if (m_events.size() > mostEvents) {
            m_events.erase(std::remove_if(m_events.begin() + earlier, m_events.end(), isOnlyForShow), m_events.end());
        }
        if (played % m_framesPerLook == 0 && pause && pause()) {
            break;
        }
    }
}

/// When they outgrow their room, every other one goes.
void Run::keepSnapshot()
{
    m_snapshots.push_back(m_latest);
    if (m_snapshots.size() * m_latest.bytes() > mostSnapshotBytes) {
        const auto kept = (std::ssize(m_snapshots) + 1) / 2;
        for (std::ptrdiff_t index = 1; index < kept; ++index) {
            m_snapshots.begin()[index] = std::move(m_snapshots.begin()[2 * index]);
        }
        m_snapshots.erase(m_snapshots.begin() + kept, m_snapshots.end());
        m_interval *= 2;
    }
}

State Run::stateAt(Frame frame) const
{
    if (frame >= verdict().frame) {
        return m_latest;
    }
    const int last = std::max(frame.value, -1);
    return playUntil(m_snapshots[static_cast<std::size_t>(std::max(last, 0) / m_interval)], m_inputs, last);
}

std::optional<int> Run::idleFramesToFinish(int most) const
{
    if (m_latest.isOver() || !isPlayedOut()) {
        return {};
    }
    // The closing frame gets an idle input of its own too.
    State state = stateAt(verdict().frame - Frame(1));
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
