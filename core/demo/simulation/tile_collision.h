#pragma once

#include "core/demo/simulation/world.h"

namespace footwork::demo {

/// Pushes the ninja out of tiles and closed doors, in the game's single pass.
void collideWithTiles(World& world);

} // namespace footwork::demo
