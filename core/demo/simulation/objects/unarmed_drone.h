#pragma once

#include "core/demo/simulation/objects/patrol.h"

namespace footwork::demo {

/// A drone whose weapon number v1.4 does not know.
class UnarmedDrone {
public:
    UnarmedDrone(World& world, Id id, const Patrol& patrol) : m_patrol(patrol) { world.active.join(id); }

    void update(World& world, Id /*id*/) { m_patrol.advance(world, Patrol::baseSpeed); }

    ObjectView view(const World& /*world*/, Id /*id*/) const { return m_patrol.view(Kind::UnarmedDrone, Phase::Idle); }

private:
    Patrol m_patrol;
};

} // namespace footwork::demo
