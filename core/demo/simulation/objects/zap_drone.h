#pragma once

#include "core/demo/simulation/objects/patrol.h"

namespace footwork::demo {

class ZapDrone {
public:
    ZapDrone(World& world, Id id, const Patrol& patrol, bool seeks)
        : m_patrol(patrol), m_cellCentre(patrol.position()), m_seeks(seeks)
    {
        world.active.join(id);
        world.cells.file(id, patrol.position());
    }

    void touch(World& world, Id /*id*/) const
    {
        if (world.ninjaWithin(m_patrol.position(), Patrol::radius + ninjaRadius)) {
            world.kill(Cause::ZapDrone);
        }
    }

    void update(World& world, Id id)
    {
        m_patrol.advance(world, Patrol::baseSpeed * 2, m_seeks);
        // Filing is most of a drone's cost, and changes nothing while it is inside the same cell.
        const Vec position = m_patrol.position();
        if (std::max(std::abs(position.x - m_cellCentre.x), std::abs(position.y - m_cellCentre.y)) >= 12) {
            world.cells.file(id, position);
            m_cellCentre = cellOf(position).centre();
        }
    }

    ObjectView view(const World& /*world*/, Id /*id*/) const
    {
        return m_patrol.view(m_seeks ? Kind::SeekerDrone : Kind::ZapDrone,
                             m_patrol.isChasing() ? Phase::Active : Phase::Idle);
    }

private:
    Patrol m_patrol;
    Vec m_cellCentre;
    bool m_seeks;
};

} // namespace footwork::demo
