#include "editor/chart/analysis/foot_painter.h"

#include "editor/chart/analysis/analysis_settings.h"
#include "editor/chart/timeline/note_painter.h"

namespace footwork {

void paintFootMarks(QPainter& painter, const Scene& scene, FootAnalyst& analyst, FootMarkArt& art)
{
    if (!scene.state.settings.get(settings::showsFeet)) {
        return;
    }
    constexpr double closestMarks = 4;
    const feet::Footing& footing = analyst.footing();
    forEachApart(itemsIn(footing.rows, scene.visibleRows()), scene.axis, closestMarks,
                 [&](const feet::StepRow& row, double y) {
                     art.paintRow(painter, footing, static_cast<std::size_t>(&row - footing.rows.data()),
                                  {scene.layout.notesLeft, scene.layout.columnWidth, noteSizeIn(scene), qRound(y),
                                   scene.layout.notesLeft - scene.layout.field.left()});
                 });
}

} // namespace footwork
