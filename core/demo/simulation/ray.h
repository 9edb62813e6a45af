#pragma once

#include "core/demo/simulation/world.h"

namespace footwork::demo {

// A ray goes from `origin` through a point, and on. Only tiles and closed doors stop it.

/// Where it stops on the map.
std::optional<Vec> castRay(const Terrain& terrain, Vec origin, Vec through);

/// Where it strikes the ninja.
std::optional<Vec> strikeNinja(const World& world, Vec origin, Vec through);

inline bool seesNinja(const World& world, Vec eye)
{
    return strikeNinja(world, eye, world.ninja.position).has_value();
}

/// Fires a bullet, which takes no time to arrive.
void shoot(World& world, Vec origin, Vec through, Cause weapon);

} // namespace footwork::demo
