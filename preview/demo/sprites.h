#pragma once

#include "preview/demo/sketch.h"

class QPainter;

namespace footwork::demo {

/// Around the origin, in a level's units, and within 15 of them.
void paintSprite(QPainter& painter, Sprite which);

} // namespace footwork::demo
