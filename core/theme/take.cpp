#include "core/theme/take.h"

#include <cmath>

namespace footwork::theme {
namespace {

// In seconds.
constexpr double longestCommand = 60;
constexpr double loopTime = 5; ///< How long queued commands may carry on after the first steps.
constexpr double pause = 0.5;  ///< Between two commands.
constexpr double instant = 1e-6;

constexpr std::size_t framesPerSnapshot = 30;
constexpr std::size_t mostSteps = 2000;
constexpr std::size_t mostKeptTweens = 50'000; ///< In all snapshots together; about 25 MB.

double timeToRecord(const Actor& actor)
{
    const double time = actor.timeLeft() + loopTime;
    return time < longestCommand ? time : longestCommand; // NaN included
}

bool isBusy(const Actor& actor)
{
    return actor.hibernation > 0 || !actor.queue.tweens().empty();
}

/// The screen has opened, and the actor has come to rest.
void settle(Performer& performer)
{
    const auto frames = static_cast<int>(timeToRecord(performer.actor()) / frameTime);
    for (int frame = 0; frame < frames && isBusy(performer.actor()); ++frame) {
        performer.update(frameTime);
    }
    performer.actor().queue.finish();
}

} // namespace

Take::Take(const Programme& programme)
{
    record(programme);
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const auto places = [axis](const Deed& deed) {
            return deed.spec->overwrites.testFlag(axis == 0 ? Handle::X : Handle::Y);
        };
        m_isCentred.at(axis) = !programme.position.at(axis) && std::ranges::none_of(m_deeds, places);
    }
    if (isCentred()) {
        record(programme);
    }
}

void Take::record(const Programme& programme)
{
    m_snapshots.clear();
    m_keptTweens = 0;
    m_frames.clear();
    m_steps.clear();
    m_marks.clear();
    const Stage& stage = programme.stage;
    const std::string first = programme.commands.empty() ? "On" : programme.commands.front();
    Performer performer(stage);
    const std::array centre{stage.screen.width() / 2, stage.screen.height() / 2};
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const std::optional<std::string>& metric = programme.position.at(axis);
        const std::optional<double> place = metric ? performer.number(axis == 0 ? "X" : "Y", *metric) : 0;
        performer.actor().queue.current().position.at(axis) = place && !m_isCentred.at(axis) ? *place : centre.at(axis);
        m_isUnreadable.at(axis) = !place;
    }
    if (first != "Init" && stage.dialect != Dialect::Sm39) {
        performer.play("Init");
    }
    if (first != "Init" && first != "On") {
        performer.play("On");
        settle(performer);
    }
    note(performer, true);
    m_length = {};
    for (const std::string& command : programme.commands) {
        while (!m_marks.empty() && now() < m_length + Seconds(pause)) {
            recordFrame(performer);
        }
        m_marks.push_back({now(), command});
        performer.play(command);
        m_frames.pop_back();
        note(performer, true);
        m_length = recordTweens(performer);
    }
    const Actor& actor = performer.actor();
    if (actor.effect.kind != Effect::Kind::None) {
        const double cycle = actor.effect.timing.length() / actor.effect.clockRate;
        m_length += Seconds(cycle > 1 ? std::min(cycle, loopTime) : 1);
    }
    m_length = m_length.value > instant ? m_length : Seconds(1);
    while (now() < m_length) {
        recordFrame(performer);
    }
    m_deeds = performer.deeds();
    m_complaints = performer.complaints();
}

Seconds Take::recordTweens(Performer& performer)
{
    const Seconds limit = now() + Seconds(timeToRecord(performer.actor()));
    Seconds end = now();
    while (isBusy(performer.actor()) && now() < limit && m_keptTweens < mostKeptTweens) {
        const double left = performer.actor().timeLeft();
        end = now() + Seconds(left >= 0 && left < frameTime ? left : frameTime);
        recordFrame(performer);
    }
    return end;
}

void Take::recordFrame(Performer& performer)
{
    const Seconds frameEnd = now() + Seconds(frameTime);
    performer.update(frameTime, [&](const Tween& tween, double unspent) {
        const std::vector<Deed>& deeds = performer.deeds();
        const auto deed = std::ranges::lower_bound(deeds, tween.id, {}, [](const Deed& d) { return d.tweens.end; });
        // A sleep adds a second tween, which is no step of its own.
        if (deed != deeds.end() && deed->tweens.begin + 1 == tween.id && deed->spec->topic == Topic::Tweens &&
            deed->origin.statement && deed->origin.statement->spec == deed->spec && m_steps.size() < mostSteps) {
            const Seconds begin = frameEnd - Seconds(unspent);
            const Seconds duration(tween.duration >= 0 ? std::min(tween.duration, 1e6) : 0);
            m_steps.push_back({{begin, begin + duration}, tween.curve, deed->origin});
        }
    });
    note(performer, performer.deedCount() != m_snapshots.back().deedCount);
}

void Take::note(Performer& performer, bool mustKeep)
{
    if (mustKeep || m_frames.size() % framesPerSnapshot == 0) {
        m_snapshots.push_back({m_frames.size(), performer.actor(), performer.deedCount()});
        m_keptTweens += performer.actor().queue.tweens().size();
    }
    m_frames.push_back(performer.actor().pose().state);
}

Seconds Take::now() const
{
    return Seconds(static_cast<double>(m_frames.size() - 1) * frameTime);
}

const Take::Snapshot& Take::snapshotAt(Seconds time) const
{
    const auto frame = static_cast<std::size_t>(std::max(0.0, time.value) / frameTime + instant);
    return *std::prev(std::ranges::upper_bound(m_snapshots, frame, {}, &Snapshot::frame));
}

Actor Take::actorAt(Seconds time) const
{
    // The end shows the jump that may follow the last step.
    time = time >= m_length ? m_length + Seconds(instant) : time;
    const Snapshot& snapshot = snapshotAt(time);
    Actor actor = snapshot.actor;
    // No command runs between two snapshots, so plain updates reach the time.
    double left = time.value - static_cast<double>(snapshot.frame) * frameTime;
    while (left > instant / 2) {
        actor.update(std::min(left, frameTime));
        left -= frameTime;
    }
    return actor;
}

Causes Take::causesAt(Seconds time) const
{
    const Actor actor = actorAt(time);
    const std::size_t count = std::min(snapshotAt(std::min(time, m_length)).deedCount, m_deeds.size());
    Causes causes{std::span(m_deeds).first(count), actor.queue.lastId(), actor.queue.lastId()};
    if (!actor.queue.tweens().empty()) {
        const Tween& tween = actor.queue.tweens().front();
        const bool hasBegun = tween.duration - tween.timeLeft > instant;
        causes.running = hasBegun ? tween.id : tween.id - 1;
        causes.ended = hasBegun && tween.timeLeft < instant ? tween.id : tween.id - 1;
    }
    return causes;
}

} // namespace footwork::theme
