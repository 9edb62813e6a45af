#include "core/theme/recorder.h"

#include "core/theme/assets/art.h"

namespace footwork::theme {
namespace {

// In seconds.
constexpr double longestCommand = 60;
constexpr double longestDuration = 3600;
constexpr double loopTime = 5; ///< How long queued commands may carry on after the first steps.
constexpr double pause = 0.5;  ///< Between two commands.
constexpr double instant = 1e-6;

double timeToRecord(double timeLeft)
{
    const double time = timeLeft + loopTime;
    return time < longestCommand ? time : longestCommand; // NaN included
}

bool isMoving(const Role* role)
{
    return role->actor.hibernation > 0 || !role->actor.queue.tweens().empty();
}

} // namespace

Recorder::Recorder(Cast& cast, const std::vector<std::string>& commands, Seconds duration, std::size_t bytes)
    : m_cast(cast), m_mostBytes(bytes)
{
    const std::string first = commands.empty() ? "On" : commands.front();
    if (first != "Init") {
        cast.open();
    }
    if (first != "Init" && first != "On") {
        cast.play("On");
        settle();
    }
    note();
    for (const std::string& command : commands) {
        while (!m_marks.empty() && now() < m_length + Seconds(pause)) {
            recordFrame();
        }
        m_marks.push_back({now(), command});
        cast.play(command);
        note();
        m_length = recordTweens();
    }
    m_length += effectCycle();
    m_length = m_length.value > instant ? m_length : Seconds(1);
    const Seconds end = std::max(m_length, std::min(duration, Seconds(longestDuration)));
    while (now() < end && isBusy() && canGoOn()) {
        recordFrame();
    }
    if (now() < duration && isBusy()) {
        m_cutShortAt = now();
    }
}

/// The screen has opened, and its actors have come to rest.
void Recorder::settle()
{
    const auto frames = static_cast<int>(timeToRecord(timeLeft()) / frameTime);
    for (int frame = 0; frame < frames && isBusy() && canGoOn(); ++frame) {
        m_cast.update();
    }
    for (Role* role : m_cast.roles()) {
        role->actor.queue.finish();
        role->steps.clear();
    }
}

Seconds Recorder::recordTweens()
{
    const Seconds limit = now() + Seconds(timeToRecord(timeLeft()));
    Seconds end = now();
    while (isBusy() && now() < limit && canGoOn()) {
        const double left = timeLeft();
        end = now() + Seconds(left >= 0 && left < frameTime ? left : frameTime);
        recordFrame();
    }
    return end;
}

void Recorder::recordFrame()
{
    m_cast.update();
    ++m_frame;
    note();
}

void Recorder::note()
{
    const std::span<Role* const> roles = m_cast.roles();
    m_tracks.resize(roles.size());
    for (std::size_t i = 0; i < roles.size(); ++i) {
        Role& role = *roles[i];
        auto& [snapshots, changes] = m_tracks[i];
        if (snapshots.empty()) {
            role.actor.age = now().value;
            snapshots.push_back({0, Actor(role.actor.dialect, {}), 0});
            snapshots.back().actor.look.isVisible = false; // Until it joins.
        } else if (changes == role.changes) {
            continue;
        }
        if (snapshots.back().frame == m_frame) {
            snapshots.pop_back();
        }
        changes = role.changes;
        const Art* art = role.actor.look.art.get();
        const bool isNewArt = art && (snapshots.empty() || snapshots.back().actor.look.art.get() != art);
        m_bytes += isNewArt ? sizeof(Art) + art->mesh.size() * sizeof(MeshPoint) : 0;
        snapshots.push_back({m_frame, role.actor, role.deeds.size()});
        m_bytes += sizeof(Take::Snapshot) + role.actor.queue.tweens().size() * sizeof(Tween) +
                   role.actor.look.text.text.value_or("").size();
    }
}

bool Recorder::isBusy()
{
    return m_cast.isRestless() || std::ranges::any_of(m_cast.roles(), isMoving);
}

bool Recorder::canGoOn() const
{
    constexpr std::size_t mostUpdates = 30'000'000; // Some seconds' work.
    return m_bytes < m_mostBytes && m_frame * m_tracks.size() < mostUpdates && !m_cast.hasStopped();
}

double Recorder::timeLeft()
{
    double most = 0;
    for (const Role* role : m_cast.roles()) {
        const double left = role->actor.timeLeft();
        most = left <= most ? most : left; // NaN included
    }
    return most;
}

Seconds Recorder::effectCycle()
{
    double longest = 0;
    for (const Role* role : m_cast.roles()) {
        if (const Effect& effect = role->actor.effect; effect.kind != Effect::Kind::None) {
            const double cycle = effect.timing.length() / effect.clockRate;
            longest = std::max(longest, cycle > 1 ? std::min(cycle, loopTime) : 1);
        }
    }
    return Seconds(longest);
}

std::vector<Take> Recorder::finish()
{
    std::vector<Take> takes;
    for (std::size_t i = 0; i < m_tracks.size(); ++i) {
        Role& role = *m_cast.roles()[i];
        std::vector<Take::Snapshot>& snapshots = m_tracks[i].snapshots;
        // It repeats from one of its own changes to another, which is mostly a whole number of its cycles.
        const std::size_t lastMark = m_marks.empty() ? 0 : std::lround(m_marks.back().time.value / frameTime);
        const auto middle = std::ranges::upper_bound(snapshots, (lastMark + m_frame) / 2, {}, &Take::Snapshot::frame);
        Range<Seconds> loop;
        if ((isMoving(&role) || m_cast.isRestless()) && middle != snapshots.end()) {
            const auto from = middle + 1 == snapshots.end() ? middle - 1 : middle;
            loop = {Seconds(static_cast<double>(from->frame) * frameTime),
                    Seconds(static_cast<double>(snapshots.back().frame) * frameTime)};
        }
        Take take(std::move(role));
        take.m_length = m_length;
        take.m_snapshots = std::move(snapshots);
        take.m_marks = m_marks;
        take.m_loop = loop;
        takes.push_back(std::move(take));
    }
    return takes;
}

} // namespace footwork::theme
