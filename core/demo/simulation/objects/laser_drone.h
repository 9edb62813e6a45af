#pragma once

#include "core/demo/simulation/objects/patrol.h"
#include "core/demo/simulation/ray.h"

namespace footwork::demo {

class LaserDrone {
public:
    LaserDrone(World& world, Id id, const Patrol& patrol) : m_patrol(patrol)
    {
        world.active.join(id);
        world.turns.join(id);
    }

    void takeTurn(World& world, Id id)
    {
        const Vec position = m_patrol.position();
        if (const auto strike = strikeNinja(world, position, world.ninja.position)) {
            world.turns.leave(id);
            m_beamEnd = castRay(world.terrain, position, *strike).value_or(m_beamEnd);
            m_timer.enter(length(m_beamEnd - position) == 0 ? Phase::Cooling : Phase::Charging);
        }
    }

    void update(World& world, Id id)
    {
        switch (m_timer.phase()) {
        case Phase::Charging:
            if (m_timer.waited(30)) {
                m_timer.enter(Phase::Firing);
            }
            return;
        case Phase::Firing:
            if (world.ninjaWithin(nearestOnBeam(world.ninja.position), ninjaRadius)) {
                world.kill(Cause::Laser);
            } else if (m_timer.waited(80)) {
                m_timer.enter(Phase::Cooling);
            }
            return;
        case Phase::Cooling:
            if (m_timer.waited(40)) {
                world.turns.join(id);
                m_timer.enter(Phase::Idle);
            }
            return;
        default:
            m_patrol.advance(world, Patrol::baseSpeed * 0.5);
        }
    }

    ObjectView view(const World& /*world*/, Id /*id*/) const
    {
        ObjectView result = m_patrol.view(Kind::LaserDrone, m_timer.phase());
        if (result.phase == Phase::Charging || result.phase == Phase::Firing) {
            result.target = m_beamEnd;
        }
        return result;
    }

private:
    Vec nearestOnBeam(Vec point) const
    {
        const Vec origin = m_patrol.position();
        const Vec beam = m_beamEnd - origin;
        const double reach = length(beam);
        const double part = dot(point - origin, beam) / (reach * reach);
        if (part < 0) {
            return origin;
        }
        return part < 1 ? origin + beam * part : m_beamEnd;
    }

    Patrol m_patrol;
    /// The game's first value, which a ray that leaves the map does not replace.
    Vec m_beamEnd{4, 5};
    PhaseTimer m_timer;
};

} // namespace footwork::demo
