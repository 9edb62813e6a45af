#pragma once

#include "core/demo/simulation/world.h"

namespace footwork::demo {

/// Applies drag and gravity, and forgets the last frame's contacts.
void moveNinja(World& world);

/// Decides whether the ninja is on a floor or at a wall. `arrival` is its velocity before anything pushed it.
void settleContacts(World& world, Vec arrival);

void applyInput(World& world, Input input);

} // namespace footwork::demo
