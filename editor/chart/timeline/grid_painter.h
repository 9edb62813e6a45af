#pragma once

#include "editor/chart/timeline/scene.h"

class QPainter;

namespace footwork {

/// Bar lines with their numbers, beat lines, the snap's lines and, when zoomed far in, times.
void paintGrid(QPainter& painter, const Scene& scene, const Bars& bars);

/// What lies across the note field: pauses, unjudged spans, the marked region and the loop.
void paintRegions(QPainter& painter, const Scene& scene);

} // namespace footwork
