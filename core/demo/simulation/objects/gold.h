#pragma once

#include "core/demo/simulation/world.h"

namespace footwork::demo {

class Gold {
public:
    Gold(World& world, Id id, Vec position) : m_position(position) { world.cells.file(id, position); }

    void touch(World& world, Id id) const
    {
        if (world.ninjaWithin(m_position, radius + ninjaRadius)) {
            world.cells.remove(id);
            ++world.verdict.gold;
            world.report(Event::Type::Gold, m_position);
        }
    }

    ObjectView view(const World& world, Id id) const
    {
        return {Kind::Gold, m_position, radius, world.cells.isFiled(id) ? Phase::Idle : Phase::Taken};
    }

private:
    static constexpr double radius = 6;
    Vec m_position;
};

} // namespace footwork::demo
