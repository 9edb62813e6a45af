#pragma once

#include "core/demo/simulation/ray.h"

namespace footwork::demo {

/// The launcher is harmless. What is filed and touched is its rocket.
class RocketLauncher {
public:
    RocketLauncher(World& world, Id id, Vec position) : m_position(position) { world.turns.join(id); }

    void touch(World& world, Id /*id*/) const
    {
        if (world.ninjaWithin(m_rocket, ninjaRadius)) {
            world.kill(Cause::Rocket);
        }
    }

    void takeTurn(World& world, Id id)
    {
        if (seesNinja(world, m_position)) {
            world.turns.leave(id);
            world.active.join(id);
            m_timer.enter(Phase::Charging);
        }
    }

    void update(World& world, Id id)
    {
        if (m_timer.phase() == Phase::Firing) {
            fly(world, id) ? steer(world.ninja) : explode(world, id);
        } else if (m_timer.waited(10)) {
            launch(world, id);
        }
    }

    ObjectView view(const World& /*world*/, Id /*id*/) const
    {
        if (m_timer.phase() == Phase::Firing) {
            return {Kind::RocketLauncher, m_position, 6, Phase::Firing, m_heading, m_rocket};
        }
        return {Kind::RocketLauncher, m_position, 6, m_timer.phase()};
    }

private:
    static constexpr double topSpeed = 3.4285714285714284;

    void launch(World& world, Id id)
    {
        m_rocket = m_position;
        m_speed = 0;
        m_thrust = 0.1;
        if (world.ninja.position != m_rocket) {
            m_heading = unit(world.ninja.position - m_rocket);
        }
        world.cells.file(id, m_rocket);
        m_timer.enter(Phase::Firing);
    }

    /// Returns false when it hits something. A diagonal change of cell is not checked for walls.
    bool fly(World& world, Id id)
    {
        if (m_speed < topSpeed) { // and so it overshoots for one frame
            m_thrust *= 1.1;
            m_speed += m_thrust;
        } else {
            m_speed = topSpeed;
        }
        const Cell from = cellOf(m_rocket);
        m_rocket += m_heading * m_speed;
        if (world.terrain.tiles().isSolid(m_rocket)) {
            return false;
        }
        const Cell to = cellOf(m_rocket);
        if (to == from) {
            return true;
        }
        world.cells.file(id, m_rocket);
        return std::ranges::none_of(
            std::array{Direction::Right, Direction::Down, Direction::Left, Direction::Up},
            [&](Direction side) { return from.toward(side) == to && world.terrain.edge(from, side) == Edge::Wall; });
    }

    void steer(const Ninja& ninja)
    {
        const Vec wanted = unit(ninja.predicted() - (m_rocket + m_heading * m_speed));
        const Vec side = across(m_heading);
        m_heading = unit(m_heading + side * dot(side, wanted) * 0.1);
    }

    void explode(World& world, Id id)
    {
        world.report(Event::Type::Explosion, m_rocket);
        world.cells.remove(id);
        world.active.leave(id);
        world.turns.join(id);
        m_timer.enter(Phase::Idle);
    }

    Vec m_position;
    Vec m_rocket;
    /// The game's first value, kept when the ninja is exactly on the launcher.
    Vec m_heading{7, 6};
    double m_speed = 0;
    double m_thrust = 0;
    PhaseTimer m_timer;
};

} // namespace footwork::demo
