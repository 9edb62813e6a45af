#pragma once

#include "editor/chart/timeline/scene.h"

class QPainter;

namespace footwork {

/// The lines of a grid that is being tried. They take the place of the song's.
void paintTrialGrid(QPainter& painter, const Scene& scene, const GameTiming& trial);

/// The pins and the line that the pointer is on, while the Sync panel is open.
void paintPins(QPainter& painter, const Scene& scene);

} // namespace footwork
