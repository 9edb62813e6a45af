#include "core/demo/simulation/state.h"

#include "core/demo/simulation/ninja.h"
#include "core/demo/simulation/objects/bounce_block.h"
#include "core/demo/simulation/objects/chaingun_drone.h"
#include "core/demo/simulation/objects/door.h"
#include "core/demo/simulation/objects/exit.h"
#include "core/demo/simulation/objects/floor_guard.h"
#include "core/demo/simulation/objects/gauss_turret.h"
#include "core/demo/simulation/objects/gold.h"
#include "core/demo/simulation/objects/laser_drone.h"
#include "core/demo/simulation/objects/launch_pad.h"
#include "core/demo/simulation/objects/mine.h"
#include "core/demo/simulation/objects/one_way.h"
#include "core/demo/simulation/objects/rocket_launcher.h"
#include "core/demo/simulation/objects/thwump.h"
#include "core/demo/simulation/objects/unarmed_drone.h"
#include "core/demo/simulation/objects/zap_drone.h"
#include "core/demo/simulation/tile_collision.h"

#include <variant>

namespace footwork::demo {

namespace {

// Each kind has `view`, and whichever of `touch`, `update` and `takeTurn` it needs.
using Fixture = std::variant<Gold, Mine, ExitDoor, ExitSwitch, LaunchPad, OneWay>;
using Actor = std::variant<BounceBlock, Door, Thwump, FloorGuard, ZapDrone, LaserDrone, ChaingunDrone, UnarmedDrone,
                           GaussTurret, RocketLauncher>;

/// What all snapshots of a level share.
struct Fixed {
    Map map;
    /// Their ids follow those of the actors.
    std::vector<Fixture> fixtures;
    /// Each object's id and its index in the level, in the level's order.
    std::vector<std::pair<Id, int>> placements;
};

std::size_t actorCount(const Level& level)
{
    return static_cast<std::size_t>(std::ranges::count_if(level.objects, &Placement::isActor));
}

/// An exit makes two.
std::size_t idCount(const Level& level)
{
    const auto exits = std::ranges::count(level.objects, ObjectType::Exit, &Placement::type);
    return level.objects.size() + static_cast<std::size_t>(exits);
}

/// Creates a level's objects in its order, on which the orderings and the doors' memories depend.
class Builder {
public:
    Builder(Fixed& fixed, World& world, std::vector<Actor>& actors) : m_fixed(fixed), m_world(world), m_actors(actors)
    {
    }

    void build(const Level& level)
    {
        m_firstFixture = actorCount(level);
        for (const Placement& object : level.objects) {
            place(object);
            ++m_placement;
        }
    }

private:
    template <class Object, class... Settings>
    Id add(Settings&&... settings)
    {
        constexpr bool isActor = std::is_constructible_v<Actor, Object>;
        const auto id = static_cast<Id>(isActor ? m_actors.size() : m_firstFixture + m_fixed.fixtures.size());
        const Object object(m_world, id, std::forward<Settings>(settings)...);
        if constexpr (isActor) {
            m_actors.emplace_back(object);
        } else {
            m_fixed.fixtures.emplace_back(object);
        }
        m_fixed.placements.emplace_back(id, m_placement);
        return id;
    }

    void place(const Placement& object)
    {
        const Vec position = object.position();
        const Vec second{object.values[2], object.values[3]};
        switch (object.type) {
        case ObjectType::Gold:
            add<Gold>(position);
            break;
        case ObjectType::BounceBlock:
            add<BounceBlock>(position);
            break;
        case ObjectType::LaunchPad:
            add<LaunchPad>(position, second);
            break;
        case ObjectType::GaussTurret:
            add<GaussTurret>(position);
            break;
        case ObjectType::FloorGuard:
            add<FloorGuard>(position);
            break;
        case ObjectType::Ninja:
            m_world.ninja = {position, position};
            m_world.ninjaCell = cellOf(position);
            break;
        case ObjectType::Drone:
            placeDrone(object);
            break;
        case ObjectType::OneWay:
            add<OneWay>(position, object.direction(2).value_or(Direction::Down));
            break;
        case ObjectType::Thwump:
            add<Thwump>(position, object.direction(2));
            break;
        case ObjectType::Door:
            placeDoor(object);
            break;
        case ObjectType::RocketLauncher:
            add<RocketLauncher>(position);
            break;
        case ObjectType::Exit:
            add<ExitSwitch>(second, add<ExitDoor>(position), position);
            break;
        case ObjectType::Mine:
            add<Mine>(position);
            break;
        }
    }

    /// x, y, path, seek flag, weapon, direction
    void placeDrone(const Placement& object)
    {
        const auto path = object.code(2, 6);
        const Patrol patrol(object.position(), path ? std::optional(static_cast<DronePath>(*path)) : std::nullopt,
                            object.direction(5));
        const auto weapon = object.code(4, 3);
        if (weapon == 0) {
            add<ZapDrone>(patrol, object.flag(3));
        } else if (weapon == 1) {
            add<LaserDrone>(patrol);
        } else if (weapon == 2) {
            add<ChaingunDrone>(patrol);
        } else {
            add<UnarmedDrone>(patrol);
        }
    }

    /// x, y, side, trap flag, i, j, locked flag, di, dj
    void placeDoor(const Placement& object)
    {
        const Kind unlocked = object.flag(3) ? Kind::TrapDoor : Kind::PlainDoor;
        add<Door>(m_fixed.map, object.flag(6) ? Kind::LockedDoor : unlocked, object.doorCell(),
                  object.values[2] == 1 ? Direction::Down : Direction::Right, object.position());
    }

    Fixed& m_fixed;
    World& m_world;
    std::vector<Actor>& m_actors;
    std::size_t m_firstFixture = 0;
    int m_placement = 0;
};

} // namespace

struct State::Parts {
    Parts(const Level& level, const std::shared_ptr<Fixed>& newFixed)
        : fixed(newFixed), world(fixed->map, idCount(level))
    {
        Builder(*newFixed, world, actors).build(level);
    }

    template <class Visitor>
    auto visit(Id id, Visitor visitor)
    {
        return id < actors.size() ? std::visit(visitor, actors[id])
                                  : std::visit(visitor, fixed->fixtures[id - actors.size()]);
    }

    /// GCC would otherwise call through std::visit for each actor.
    [[gnu::flatten]] void runActors()
    {
        world.active.forEach([this](Id id) {
            std::visit(
                [&](auto& actor) {
                    if constexpr (requires { actor.update(world, id); }) {
                        actor.update(world, id);
                    }
                },
                actors[id]);
        });
        world.turns.advance([this](Id id) {
            std::visit(
                [&](auto& actor) {
                    if constexpr (requires { actor.takeTurn(world, id); }) {
                        actor.takeTurn(world, id);
                    }
                },
                actors[id]);
        });
    }

    /// An object that leaves the list as it is touched has no next one, so the rest are skipped, as in the game.
    void touchList(Id front)
    {
        for (Id id = front; id != nobody && !world.isOver(); id = world.cells.next(id)) {
            visit(id, [&](auto& object) {
                if constexpr (requires { object.touch(world, id); }) {
                    object.touch(world, id);
                }
            });
        }
    }

    void touchObjects()
    {
        if (isOnMap(world.ninja.position)) {
            world.cells.forEachAround(cellOnMap(world.ninja.position), [this](Id front) { touchList(front); });
        }
    }

    void playFrame(Input input)
    {
        runActors();
        if (world.isOver()) {
            return;
        }
        moveNinja(world);
        const Vec arrival = world.ninja.velocity();
        touchObjects();
        world.ninjaCell = cellOf(world.ninja.position);
        if (world.contacts.floors == 0 && world.terrain.isOpenAir(world.ninjaCell)) {
            world.ninja.airborne = true; // all that the longer way would find
        } else {
            collideWithTiles(world);
            settleContacts(world, arrival);
            world.ninjaCell = cellOf(world.ninja.position);
        }
        if (!world.isOver()) {
            applyInput(world, input);
        }
    }

    std::shared_ptr<const Fixed> fixed;
    World world;
    std::vector<Actor> actors;
};

State::State(const Level& level)
    : m_parts(std::make_unique<Parts>(level, std::make_shared<Fixed>(Fixed{Map(level.tiles)})))
{
}

State::State(const State& other) : m_parts(std::make_unique<Parts>(*other.m_parts)) {}

State::State(State&& other) noexcept = default;

State& State::operator=(const State& other)
{
    if (!m_parts) {
        m_parts = std::make_unique<Parts>(*other.m_parts);
    } else if (this != &other) {
        *m_parts = *other.m_parts;
    }
    return *this;
}

State& State::operator=(State&& other) noexcept = default;

State::~State() = default;

void State::step(Input input, std::vector<Event>* events)
{
    World& world = m_parts->world;
    if (world.isOver()) {
        return;
    }
    world.verdict.frame += Frame(1);
    world.events = events;
    m_parts->playFrame(input);
    world.events = nullptr;
}

const Verdict& State::verdict() const
{
    return m_parts->world.verdict;
}

const Ninja& State::ninja() const
{
    return m_parts->world.ninja;
}

std::vector<ObjectView> State::objects() const
{
    std::vector<ObjectView> views;
    views.reserve(m_parts->fixed->placements.size());
    for (const auto& placed : m_parts->fixed->placements) {
        const Id id = placed.first;
        views.push_back(m_parts->visit(id, [&](const auto& object) { return object.view(m_parts->world, id); }));
        views.back().placement = placed.second;
    }
    return views;
}

std::size_t State::bytes() const
{
    const World& world = m_parts->world;
    return sizeof(State) + sizeof(Parts) + m_parts->actors.size() * sizeof(Actor) + world.terrain.heapBytes() +
           world.cells.heapBytes() + world.active.heapBytes() + world.turns.heapBytes();
}

} // namespace footwork::demo
