#pragma once

#include "editor/chart/timeline/drags.h"

// The lanes of attacks and spellcards, to the right of the segments'.
namespace footwork {

void paintCueLanes(QPainter& painter, const Scene& scene);

/// Chooses the cue under a press, or adds one there, and returns the drag that moves or stretches it.
/// Null outside these lanes.
std::unique_ptr<Drag> pressInCueLanes(ChartState& state, const Scene& scene, QPointF point);

/// For a tool tip. Empty outside these lanes.
QString explainCueLanes(const Scene& scene, QPointF point);

} // namespace footwork
