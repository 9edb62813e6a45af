#pragma once

#include "core/demo/simulation/world.h"

namespace footwork::demo {

class Mine {
public:
    Mine(World& world, Id id, Vec position) : m_position(position) { world.cells.file(id, position); }

    void touch(World& world, Id /*id*/) const
    {
        if (world.ninjaWithin(m_position, radius + ninjaRadius)) {
            world.kill(Cause::Mine);
        }
    }

    ObjectView view(const World& /*world*/, Id /*id*/) const { return {Kind::Mine, m_position, radius}; }

private:
    static constexpr double radius = 4;
    Vec m_position;
};

} // namespace footwork::demo
