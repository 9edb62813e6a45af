#pragma once

#include "core/demo/simulation/world.h"

namespace footwork::demo {

class LaunchPad {
public:
    /// The normal is used as written, so its length scales the power.
    LaunchPad(World& world, Id id, Vec position, Vec normal) : m_position(position), m_normal(normal)
    {
        world.cells.file(id, position);
    }

    void touch(World& world, Id /*id*/) const
    {
        Ninja& ninja = world.ninja;
        if (world.ninjaWithin(m_position, radius + ninjaRadius) &&
            dot(m_position - (ninja.position - m_normal * ninjaRadius), m_normal) >= 0) {
            const double lift = m_normal.y < 0 ? 1 - m_normal.y : 1;
            ninja.previous = ninja.position;
            ninja.position += {m_normal.x * strength, (m_normal.y * strength) * lift};
            ninja.mode = Mode::Falling;
            world.report(Event::Type::Launch, m_position);
        }
    }

    ObjectView view(const World& /*world*/, Id /*id*/) const
    {
        return {Kind::LaunchPad, m_position, radius, Phase::Idle, m_normal};
    }

private:
    static constexpr double radius = 6;
    static constexpr double strength = 5.142857142857142;
    Vec m_position;
    Vec m_normal;
};

} // namespace footwork::demo
