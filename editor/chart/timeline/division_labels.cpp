#include "editor/chart/timeline/division_labels.h"

#include "editor/chart/chart_settings.h"
#include "editor/chart/timeline/note_painter.h"
#include "editor/shell/appearance.h"

namespace footwork {

void paintDivisionLabels(QPainter& painter, const Scene& scene)
{
    if (!scene.state.settings.get(settings::labelsDivisions) || noteSizeIn(scene) == 0) {
        return;
    }
    painter.save();
    painter.setFont(scaledFont(scene.font, 0.85));
    painter.setPen(scene.colours.text);
    const QFontMetrics metrics = painter.fontMetrics();
    const NoteGrid& notes = scene.state.document.notes();
    for (std::size_t column = 0; column < notes.size(); ++column) {
        const int right = qRound(scene.layout.centreOf(column)) + noteSizeIn(scene) / 2;
        forEachApart(notesTouching(notes[column], scene.visibleRows()), scene.axis, metrics.height(),
                     [&](const Note& note, double y) {
                         const QString text = QString::number(quantisations.at(quantisationOf(note.row)));
                         QRect label({}, metrics.size(0, text) + QSize(2, 0));
                         label.moveTopRight({right, qRound(y) + spacing::small});
                         painter.fillRect(label, scene.colours.ground);
                         painter.drawText(label, Qt::AlignCenter, text);
                     });
    }
    painter.restore();
}

} // namespace footwork
