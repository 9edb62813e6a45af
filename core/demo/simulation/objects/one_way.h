#pragma once

#include "core/demo/simulation/world.h"

namespace footwork::demo {

class OneWay {
public:
    OneWay(World& world, Id id, Vec position, Direction face) : m_position(position), m_normal(vectorOf(face))
    {
        world.cells.file(id, position);
    }

    void touch(World& world, Id /*id*/) const
    {
        const Vec offset = world.ninja.position - m_position;
        if (std::abs(offset.x) >= halfSize + ninjaRadius || std::abs(offset.y) >= halfSize + ninjaRadius) {
            return;
        }
        // Measured along the normal. There is no tolerance: a ninja that was inside by one bit goes through.
        const double now = dot(world.ninja.position, m_normal);
        const double before = dot(world.ninja.previous, m_normal);
        const double face = dot(m_position, m_normal) + halfSize;
        if (now <= before && before - ninjaRadius >= face) {
            world.push(m_normal * (face - (now - ninjaRadius)), m_normal);
        }
    }

    ObjectView view(const World& /*world*/, Id /*id*/) const
    {
        return {Kind::OneWay, m_position, halfSize, Phase::Idle, m_normal};
    }

private:
    static constexpr double halfSize = 12;
    Vec m_position;
    Vec m_normal;
};

} // namespace footwork::demo
