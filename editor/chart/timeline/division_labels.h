#pragma once

#include "editor/chart/timeline/scene.h"

class QPainter;

namespace footwork {

/// Writes 4, 8, 16 and so on at the corner of each note, which otherwise says that only by its colour.
void paintDivisionLabels(QPainter& painter, const Scene& scene);

} // namespace footwork
