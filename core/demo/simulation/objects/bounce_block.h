#pragma once

#include "core/demo/simulation/objects/square.h"
#include "core/demo/simulation/world.h"

namespace footwork::demo {

/// A square on a spring. It stays filed in its starting cell, wherever it swings.
class BounceBlock {
public:
    BounceBlock(World& world, Id id, Vec position) : m_position(position), m_previous(position), m_anchor(position)
    {
        world.cells.file(id, position);
    }

    void touch(World& world, Id id)
    {
        const auto overlap = overlapOf(world.ninja, m_position, halfSize);
        if (!overlap) {
            return;
        }
        m_position = m_position - overlap->normal * (0.8 * overlap->depth);
        world.push(overlap->normal * (0.2 * overlap->depth), overlap->normal);
        m_idleUpdates = 0;
        if (!m_awake) {
            m_awake = true;
            world.active.join(id);
            world.turns.join(id);
        }
    }

    void update(World& /*world*/, Id /*id*/)
    {
        ++m_idleUpdates;
        const Vec coasted = m_position + (m_position - m_previous) * 0.99;
        m_previous = m_position;
        m_position = coasted + (m_anchor - coasted) * 0.05;
    }

    /// It falls asleep where it is, and not at its anchor.
    void takeTurn(World& world, Id id)
    {
        if (m_idleUpdates > 40) {
            m_awake = false;
            m_previous = m_position;
            world.active.leave(id);
            world.turns.leave(id);
        }
    }

    ObjectView view(const World& /*world*/, Id /*id*/) const
    {
        return {Kind::BounceBlock, m_position, halfSize, m_awake ? Phase::Active : Phase::Idle};
    }

private:
    static constexpr double halfSize = 9.600000000000001;
    Vec m_position;
    Vec m_previous;
    Vec m_anchor;
    int m_idleUpdates = 0;
    bool m_awake = false;
};

} // namespace footwork::demo
