#pragma once

#include "core/demo/simulation/ray.h"

namespace footwork::demo {

class GaussTurret {
public:
    GaussTurret(World& world, Id id, Vec position) : m_position(position) { world.turns.join(id); }

    void takeTurn(World& world, Id id)
    {
        const bool sees = seesNinja(world, m_position);
        if (sees && m_timer.phase() == Phase::Idle) {
            m_aim = m_position;
            m_rate = 0.03;
            world.active.join(id);
            startTracking();
        } else if (!sees && m_timer.phase() != Phase::Idle) {
            standDown(world, id);
        }
    }

    void update(World& world, Id id)
    {
        if (m_timer.phase() == Phase::Active) {
            track(world, id);
            return;
        }
        if (!m_timer.waited(10)) {
            return;
        }
        const bool sees = seesNinja(world, m_position);
        if (m_timer.phase() == Phase::Cooling) {
            sees ? startTracking() : standDown(world, id);
            return;
        }
        if (sees) {
            shoot(world, m_position, m_aim, Cause::Gauss);
        }
        world.turns.join(id);
        m_timer.enter(Phase::Cooling);
    }

    ObjectView view(const World& /*world*/, Id /*id*/) const
    {
        const auto target = m_timer.phase() == Phase::Idle ? std::nullopt : std::optional(m_aim);
        return {Kind::GaussTurret, m_position, 6, m_timer.phase(), {}, target};
    }

private:
    void startTracking()
    {
        m_countdown = 60;
        m_timer.enter(Phase::Active);
    }

    void standDown(World& world, Id id)
    {
        world.active.leave(id);
        m_timer.enter(Phase::Idle);
    }

    /// The nearer the aim was before this move, the sooner it fires.
    void track(World& world, Id id)
    {
        const Vec error = m_aim - world.ninja.predicted();
        m_aim = m_aim - error * m_rate;
        const double square = squared(error);
        if (square > 96 * 96) {
            m_rate = 0.03;
        } else if (square < 24 * 24) {
            m_countdown -= 2 + world.frame() % 4;
        } else if (square < 42 * 42) {
            m_rate = 0.05;
            m_countdown -= 1 + world.frame() % 2;
        } else {
            m_rate = 0.035;
            m_countdown -= 0.5;
        }
        if (m_countdown < 0) {
            world.turns.leave(id);
            m_timer.enter(Phase::Charging);
        }
    }

    Vec m_position;
    Vec m_aim;
    double m_rate = 0;
    double m_countdown = 0;
    PhaseTimer m_timer;
};

} // namespace footwork::demo
