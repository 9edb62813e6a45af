#pragma once

#include "editor/chart/timeline/scene.h"
#include "editor/shell/settings.h"

class QPainter;

namespace footwork {

namespace settings {
inline constexpr Setting<bool> labelsDivisions{"chart/divisionLabels", false};
}

/// Writes 4, 8, 16 and so on at the corner of each note, which otherwise says that only by its colour.
void paintDivisionLabels(QPainter& painter, const Scene& scene);

} // namespace footwork
