#pragma once

#include "core/demo/simulation/objects/patrol.h"
#include "core/demo/simulation/ray.h"

namespace footwork::demo {

class ChaingunDrone {
public:
    ChaingunDrone(World& world, Id id, const Patrol& patrol) : m_patrol(patrol)
    {
        world.active.join(id);
        world.turns.join(id);
    }

    void takeTurn(World& world, Id id)
    {
        if (seesNinja(world, m_patrol.position())) {
            world.turns.leave(id);
            m_timer.enter(Phase::Charging);
        }
    }

    void update(World& world, Id id)
    {
        switch (m_timer.phase()) {
        case Phase::Charging:
            if (m_timer.waited(35)) {
                planBurst(world);
            }
            return;
        case Phase::Firing:
            if (m_timer.waited(6)) {
                fire(world);
            }
            return;
        case Phase::Cooling:
            if (m_timer.waited(60)) {
                world.turns.join(id);
                m_timer.enter(Phase::Idle);
            }
            return;
        default:
            m_patrol.advance(world, Patrol::baseSpeed * 0.75);
        }
    }

    ObjectView view(const World& /*world*/, Id /*id*/) const
    {
        return m_patrol.view(Kind::ChaingunDrone, m_timer.phase());
    }

private:
    /// What looks random comes from the frame number. The burst sweeps the way the ninja moves.
    void planBurst(const World& world)
    {
        if (world.ninja.position == m_patrol.position()) {
            m_timer.enter(Phase::Cooling);
            return;
        }
        m_shot = 0;
        m_lastShot = static_cast<std::uint8_t>(4 + world.frame() % 5);
        m_spreadSteps = static_cast<std::uint8_t>(1 + world.frame() % 3);
        m_aim = unit(world.ninja.position - m_patrol.position());
        m_anticlockwise = dot(world.ninja.velocity(), across(m_aim)) < 0;
        m_timer.enter(Phase::Firing);
    }

    void fire(World& world)
    {
        if (m_shot > m_lastShot) {
            m_timer.enter(Phase::Cooling);
            return;
        }
        const double sweep = (static_cast<double>(m_shot++) / m_lastShot - 0.5) * (0.1 + 0.1 * m_spreadSteps);
        const Vec origin = m_patrol.position();
        shoot(world, origin, origin + (m_aim + across(m_aim) * (m_anticlockwise ? -sweep : sweep)), Cause::Chaingun);
        m_timer.enter(Phase::Firing);
    }

    Patrol m_patrol;
    Vec m_aim;
    PhaseTimer m_timer;
    std::uint8_t m_shot = 0;
    std::uint8_t m_lastShot = 0;
    std::uint8_t m_spreadSteps = 0;
    bool m_anticlockwise = false;
};

} // namespace footwork::demo
