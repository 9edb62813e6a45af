#include "core/demo/search/explorer.h"

#include "core/demo/search/archive.h"

#include <bit>

namespace footwork::demo {

namespace {

/// No one setting suits all levels, so each attempt draws its own.
struct Style {
    explicit Style(Lane& lane)
        : grain(lane.between(10, 24)),
          speedGrain(lane.between(1, 2)),
          boredom(static_cast<float>(lane.between(10, 60))),
          flight(static_cast<float>(lane.between(3, 12))),
          detour(static_cast<float>(lane.between(50, 1500))),
          wear(lane.between(1, 6)),
          mindsTraps(lane.chance(0.5))
    {
    }

    /// The size of a niche, in pixels and in pixels a frame.
    double grain;
    double speedGrain;
    /// How much farther from its target a niche seems after each turn, in pixels.
    float boredom;
    float flight;
    /// The most that a door's switch seems farther than it is. Each has its own share, which varies their order.
    float detour;
    /// The frames by which a try puts off a niche's `yieldsBefore`.
    double wear;
    /// Whether closing a trap door starts a new stage. Where there are many, that makes too many stages.
    bool mindsTraps;
};

std::uint64_t signatureOf(const Event& event)
{
    return scrambled(
        scrambled(std::bit_cast<std::uint64_t>(event.position.x) + static_cast<std::uint64_t>(event.type)) +
        std::bit_cast<std::uint64_t>(event.position.y));
}

/// To the nearest target, through any wall.
double beeline(Vec position, const std::vector<Target>& targets)
{
    double least = (columns + rows) * cellSize;
    for (const Target& target : targets) {
        least = std::min(least, length(target.position - position));
    }
    return least;
}

/// Random keys, each held for a while as a player would.
class Whim {
public:
    Whim(Lane& lane, const DistanceField& field, Input last)
        : m_lane(lane),
          m_field(field),
          m_keys(last),
          m_steerFor(lane.chance(0.3) ? duration() : 0),
          m_jumpFor(last.has(Key::Jump) && lane.chance(0.6) ? duration() : 0)
    {
    }

    Input next(const Ninja& ninja)
    {
        if (m_steerFor-- == 0) {
            m_keys = steering(ninja.position).with(Key::Jump, m_keys.has(Key::Jump));
            m_steerFor = duration();
        }
        if (m_jumpFor-- == 0) {
            m_keys = m_keys.with(Key::Jump, m_lane.chance(0.55));
            m_jumpFor = duration();
        }
        // A jump must end before the next can start from the wall that it has come to.
        const bool isAtWall = ninja.mode == Mode::Jumping && std::abs(ninja.velocity().x) < 0.11;
        return isAtWall && m_lane.chance(0.1) ? m_keys.with(Key::Jump, false) : m_keys;
    }

private:
    int duration() { return m_lane.below(6 << m_lane.below(4)); }

    Input steering(Vec position)
    {
        if (m_lane.chance(0.3)) {
            const Vec aside{8, 0};
            return steerings[m_field.at(position - aside) < m_field.at(position + aside) ? 1 : 2];
        }
        return steerings[m_lane.chance(0.2) ? 0 : 1 + static_cast<std::size_t>(m_lane.below(2))];
    }

    Lane& m_lane;
    const DistanceField& m_field;
    Input m_keys;
    int m_steerFor;
    int m_jumpFor;
};

class Explorer {
public:
    Explorer(Lane& lane, const Ways& ways, double thrift)
        : m_lane(lane), m_rules(lane.rules()), m_ways(ways), m_style(lane), m_archive(m_rules), m_state(m_rules.start())
    {
        for (const ObjectView& object : m_state.objects()) {
            if (object.kind == Kind::LockedDoor && object.target) {
                const bool isWanted = !lane.chance(thrift);
                const float detour = m_style.detour * static_cast<float>(lane.below(100)) / 100;
                m_locks.push_back({*object.target, isWanted ? detour : lastResort + detour});
            }
        }
    }

    std::optional<Route> run(std::int64_t patience, const std::atomic<std::int64_t>& limit)
    {
        while (!m_route && m_lane.frames() < std::min(m_advancedAt + patience, limit.load()) && !m_lane.isStopped() &&
               !m_archive.isFull()) {
            takeTurn(m_archive.chooseStage(m_lane));
        }
        return m_route;
    }

private:
    /// The handicap of a switch that is only gone to when nothing else can be.
    static constexpr float lastResort = 5000;

    /// A frame of a burst that entered another niche.
    struct Sighting {
        std::uint64_t key = 0;
        int length = 0;
        Deeds deeds;
        Vec position;
        bool isAirborne = false;
    };

    void takeTurn(Stage& stage)
    {
        enqueue(stage);
        const bool isCurious = m_lane.chance(0.3);
        Stage::Queue& queue = isCurious ? stage.newest : stage.nearest;
        const auto [priority, index] = queue.top();
        Niche& niche = m_archive.niche(index);
        queue.pop();
        // There is less to decide in the air.
        const float step = niche.isAirborne ? 3 : 1;
        queue.emplace(priority + step * (isCurious ? 1 : m_style.boredom), index);

        const std::shared_ptr<const Camp> camp = m_archive.campAt(niche, m_lane);
        noteAdvance(*camp, stage);
        for (int tries = 0; tries < 3 && !m_route; ++tries) {
            const int survived = playBurst(camp, stage.field);
            if (niche.camp == camp && niche.length == 0) {
                const double loss = 1 - static_cast<double>(survived) / std::ssize(Burst());
                niche.yieldsBefore += static_cast<int>(m_style.wear * (1 + 8 * loss));
            }
        }
    }

    void enqueue(Stage& stage)
    {
        if (stage.field.isEmpty()) {
            const auto objects = m_archive.campAt(m_archive.niche(stage.unqueued.front()), m_lane)->state.objects();
            stage.targets = targetsAmong(objects);
            stage.field = m_ways.toward(stage.targets, objects, m_style.flight);
            m_lane.spend(lattice::size); // it takes about as long as that many frames
        }
        for (const int index : stage.unqueued) {
            const Niche& niche = m_archive.niche(index);
            const float distance = stage.field.at(niche.position);
            const float handicap = niche.isAirborne ? 1 : 0;
            stage.nearest.emplace(distance + handicap * m_style.boredom, index);
            stage.newest.emplace(handicap + static_cast<float>(m_lane.below(1000)) / 1000, index);
        }
        stage.unqueued.clear();
    }

    std::vector<Target> targetsAmong(const std::vector<ObjectView>& objects) const
    {
        const Task& task = m_rules.task();
        const auto isGoldLeft = [](const ObjectView& object) {
            return object.kind == Kind::Gold && object.phase == Phase::Idle && isOnMap(object.position);
        };
        const bool wantsGold = task.goal == Goal::AllGold && std::ranges::any_of(objects, isGoldLeft);
        std::vector<Target> targets;
        if (task.goal == Goal::Spot) {
            targets.push_back({task.spot});
        }
        for (const ObjectView& object : objects) {
            const bool isSwitch = object.kind == Kind::ExitSwitch && object.phase == Phase::Idle;
            const bool isExit = object.kind == Kind::ExitDoor && object.phase == Phase::Open;
            if (object.kind == Kind::LockedDoor && object.phase == Phase::Idle && object.target) {
                targets.push_back(lockAt(*object.target).value_or(Target{*object.target}));
            } else if (wantsGold ? isGoldLeft(object) : task.goal != Goal::Spot && (isSwitch || isExit)) {
                targets.push_back({object.position});
            }
        }
        return targets;
    }

    std::optional<Target> lockAt(Vec position) const
    {
        const auto lock = std::ranges::find(m_locks, position, &Target::position);
        return lock == m_locks.end() ? std::nullopt : std::optional(*lock);
    }

    void noteAdvance(const Camp& camp, const Stage& stage)
    {
        const Vec position = camp.state.ninja().position;
        const float distance = stage.field.at(position);
        const double merit = camp.deeds.count * 2.0 * DistanceField::unreachable - distance;
        if (merit > m_merit + lattice::spacing) {
            m_merit = merit;
            m_advancedAt = m_lane.frames();
        }
        // With the targets walled off every place is as far as any other, so the one shown is the nearest in a line.
        const double shown = merit - (distance < DistanceField::unreachable ? 0 : beeline(position, stage.targets));
        if (shown > m_shownMerit + lattice::spacing) {
            m_shownMerit = shown;
            m_lane.monitor().offer({m_archive.inputsTo(camp), {}, shown});
        }
    }

    /// Returns the frames that the ninja lived.
    int playBurst(const std::shared_ptr<const Camp>& camp, const DistanceField& field)
    {
        m_state = camp->state;
        m_sightings.clear();
        Whim whim(m_lane, field, camp->lastInput);
        Deeds deeds = camp->deeds;
        Burst burst;
        Input last = camp->lastInput;
        std::uint64_t lastKey = keyOf(m_state.ninja(), deeds);
        const Ninja& ninja = m_state.ninja();
        const Verdict& verdict = m_state.verdict();
        const bool seeksSpot = m_rules.task().goal == Goal::Spot;
        int length = 0;
        // A player loses when the clock runs out, though a demo would play on.
        while (length < std::ssize(burst) && verdict.outcome == Outcome::Unfinished && verdict.clock() > 1 &&
               (!seeksSpot || length == 0 || !m_rules.isMet(m_state))) {
            last = press(m_state, whim.next(ninja), last, &m_events);
            burst[static_cast<std::size_t>(length++)] = last;
            takeEvents(deeds);
            if (const std::uint64_t key = keyOf(ninja, deeds); key != std::exchange(lastKey, key)) {
                m_sightings.push_back(
                    {key, length, deeds, ninja.position, ninja.airborne && ninja.mode != Mode::Sliding});
            }
        }
        m_lane.spend(length + 1);
        if (m_rules.isMet(m_state)) {
            Inputs inputs = m_archive.inputsTo(*camp);
            inputs.insert(inputs.end(), burst.begin(), burst.begin() + length);
            m_route = m_lane.prove(std::move(inputs));
        }
        // The last frames before a death are seldom worth a niche.
        const int usable = m_state.isOver() ? length - 8 : length;
        for (const Sighting& seen : m_sightings) {
            if (seen.length <= usable) {
                m_archive.offer(seen.key, camp, burst, seen.length, seen.deeds, seen.position, seen.isAirborne);
            }
        }
        return length;
    }

    void takeEvents(Deeds& deeds)
    {
        for (const Event& event : m_events) {
            const Goal goal = m_rules.task().goal;
            const bool isDoor = event.type == Event::Type::DoorSwitch;
            const std::optional<Target> lock = isDoor ? lockAt(event.position) : std::nullopt;
            const bool counts = (lock && lock->handicap < lastResort) ||
                                (event.type == Event::Type::ExitSwitch && goal != Goal::Spot) ||
                                (event.type == Event::Type::Gold && goal == Goal::AllGold);
            if (counts || lock || (isDoor && m_style.mindsTraps)) {
                deeds.signature += signatureOf(event);
                deeds.count += counts ? 1 : 0;
            }
        }
        m_events.clear();
    }

    std::uint64_t keyOf(const Ninja& ninja, Deeds deeds) const
    {
        const bool isFree = ninja.airborne && ninja.mode != Mode::Sliding;
        const Vec place = ninja.position * (isFree ? m_perPixel * 0.7 : m_perPixel);
        const Vec speed = ninja.velocity() * m_perSpeed;
        std::uint64_t key = (ninja.mode == Mode::Jumping ? 2U : 0U) + (isFree ? 1U : 0U);
        for (const double value : {place.x, place.y, speed.x + 128.5, speed.y + 128.5}) {
            key = key * 1021 + static_cast<std::uint64_t>(value > 0 ? std::min(value, 1000.0) : 0);
        }
        return key + deeds.signature;
    }

    Lane& m_lane;
    const Rules& m_rules;
    const Ways& m_ways;
    Style m_style;
    double m_perPixel = 1 / m_style.grain;
    double m_perSpeed = 1 / m_style.speedGrain;
    /// The switches of the locked doors.
    std::vector<Target> m_locks;
    Archive m_archive;
    State m_state;
    std::vector<Event> m_events;
    std::vector<Sighting> m_sightings;
    double m_merit = -std::numeric_limits<double>::infinity();
    double m_shownMerit = m_merit;
    std::int64_t m_advancedAt = m_lane.frames();
    std::optional<Route> m_route;
};

} // namespace

std::optional<Route> explore(Lane& lane, const Ways& ways, double thrift, std::int64_t patience,
                             const std::atomic<std::int64_t>& limit)
{
    return Explorer(lane, ways, thrift).run(patience, limit);
}

} // namespace footwork::demo
