#include "core/theme/take.h"

#include "core/theme/recorder.h"

#include <cmath>

namespace footwork::theme {
namespace {

constexpr double instant = 1e-6; ///< In seconds.
constexpr std::size_t mostBytes = std::size_t{25} << 20;

class Solo : public Cast {
public:
    explicit Solo(Performer& performer) : m_performer(performer), m_role(&performer.role()) {}

    std::span<Role* const> roles() override { return {&m_role, 1}; }
    void open() override { m_performer.open(); }
    void play(const std::string& command) override { m_performer.play(command); }
    void update() override { m_performer.update(frameTime); }

private:
    Performer& m_performer;
    Role* m_role;
};

Take recorded(const Programme& programme)
{
    Performer performer(programme.stage);
    takePlace(performer, programme);
    Solo solo(performer);
    return std::move(Recorder(solo, programme.commands, {}, mostBytes).finish().front());
}

/// Only a trial tells, since commands play one another.
std::vector<Deed> deedsOf(const Programme& programme)
{
    Performer performer(programme.stage);
    Solo solo(performer);
    const Recorder trial(solo, programme.commands, {}, mostBytes);
    return std::move(performer.role().deeds);
}

/// As the game's frames would, but in one stride wherever nothing ends.
void pass(Actor& actor, double seconds)
{
    while (seconds > instant / 2) {
        const std::vector<Tween>& tweens = actor.queue.tweens();
        double calm = seconds;
        if (actor.pace > 0 && (actor.hibernation > 0 || !tweens.empty())) {
            calm = std::min(calm, (actor.hibernation > 0 ? actor.hibernation : tweens.front().timeLeft) / actor.pace);
        }
        const double stride = calm > 2 * frameTime ? (std::floor(calm / frameTime) - 1) * frameTime : frameTime;
        actor.update(std::min(seconds, stride));
        seconds -= stride;
    }
}

} // namespace

void takePlace(Performer& performer, const Programme& programme)
{
    const bool hasMetrics = programme.position[0] && programme.position[1];
    const std::vector<Deed> deeds = hasMetrics ? std::vector<Deed>() : deedsOf(programme);
    const std::array centre{programme.stage.screen.width() / 2, programme.stage.screen.height() / 2};
    Role& role = performer.role();
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const auto places = [axis](const Deed& deed) {
            return deed.spec->overwrites.testFlag(axis == 0 ? Handle::X : Handle::Y);
        };
        const std::optional<std::string>& metric = programme.position.at(axis);
        const std::optional<double> place = metric ? performer.number(axis == 0 ? "X" : "Y", *metric) : 0;
        role.isCentred.at(axis) = !metric && std::ranges::none_of(deeds, places);
        role.isUnreadable.at(axis) = !place;
        role.actor.queue.current().position.at(axis) = place && !role.isCentred.at(axis) ? *place : centre.at(axis);
    }
}

Take::Take(const Programme& programme) : Take(recorded(programme)) {}

Seconds Take::folded(Seconds time) const
{
    if (m_loop.empty() || time <= std::max(m_loop.end, m_length)) {
        return time;
    }
    return m_loop.begin + Seconds(std::fmod((time - m_loop.begin).value, m_loop.length().value));
}

const Take::Snapshot& Take::snapshotAt(Seconds time) const
{
    const auto frame = static_cast<std::size_t>(std::clamp(time.value, 0.0, 1e9) / frameTime + instant);
    return *std::prev(std::ranges::upper_bound(m_snapshots, frame, {}, &Snapshot::frame));
}

Actor Take::actorAt(Seconds time) const
{
    // The end shows the jump that may follow the last step.
    time = folded(time) + Seconds(time >= m_length ? instant : 0);
    const Snapshot& snapshot = snapshotAt(time);
    Actor actor = snapshot.actor;
    // No command runs between two snapshots, so plain updates reach the time.
    pass(actor, std::min(time.value, 1e9) - static_cast<double>(snapshot.frame) * frameTime);
    return actor;
}

std::vector<TweenState> Take::frames() const
{
    std::vector<TweenState> frames;
    auto next = m_snapshots.begin();
    Actor actor = next->actor;
    for (std::size_t frame = 0; static_cast<double>(frame) * frameTime < m_length.value + frameTime; ++frame) {
        if (next != m_snapshots.end() && next->frame == frame) {
            actor = (next++)->actor;
        } else {
            actor.update(frameTime);
        }
        frames.push_back(actor.pose().state);
    }
    return frames;
}

Causes Take::causesAt(Seconds time) const
{
    const Actor actor = actorAt(time);
    const std::size_t count = snapshotAt(folded(time)).deedCount;
    Causes causes{std::span(m_role.deeds).first(count), actor.queue.lastId(), actor.queue.lastId()};
    if (!actor.queue.tweens().empty()) {
        const Tween& tween = actor.queue.tweens().front();
        const bool hasBegun = tween.duration - tween.timeLeft > instant;
        causes.running = hasBegun ? tween.id : tween.id - 1;
        causes.ended = hasBegun && tween.timeLeft < instant ? tween.id : tween.id - 1;
    }
    return causes;
}

} // namespace footwork::theme
