#pragma once

#include "editor/chart/timeline/scene.h"
#include "preview/chart/foot_art.h"

namespace footwork {

/// The foot marks on the timeline, while they are switched on.
void paintFootMarks(QPainter& painter, const Scene& scene, FootAnalyst& analyst, FootMarkArt& art);

} // namespace footwork
