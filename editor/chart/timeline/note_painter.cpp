#include "editor/chart/timeline/note_painter.h"

#include "editor/chart/timeline/cached_drawing.h"
#include "editor/shell/appearance.h"
#include "preview/chart/hold_art.h"

#include <QPainter>

namespace footwork {
namespace {

void drawMark(QPainter& painter, const Scene& scene, const Note& note, QPointF head, const QColor& colour,
              bool isJudged)
{
    const int width = scene.layout.columnWidth * 2 / 3;
    const int left = static_cast<int>(head.x()) - width / 2;
    if (hasTail(note.type)) {
        painter.fillRect(scene.band(left + width / 4, width / 2, head.y(), scene.axis.yOf(note.lastRow())),
                         bodyColourOf(note.type, isJudged));
    }
    painter.fillRect(scene.band(left, width, head.y() - 1, head.y() + 1), isJudged ? colour : withAlpha(colour, 80));
}

} // namespace

int noteSizeIn(const Scene& scene)
{
    constexpr double marksBelow = 0.12;
    const double scale = std::min(1.0, std::sqrt(scene.zoom * 1.6));
    return scene.zoom < marksBelow ? 0 : static_cast<int>(scene.layout.columnWidth * scale) / 2 * 2;
}

void NotePainter::paint(QPainter& painter, const Scene& scene)
{
    drawCursor(painter, scene);
    drawNotes(painter, scene, editedIn(scene), scene.state.document.notes());
}

void NotePainter::paintOther(QPainter& painter, const Scene& scene, const Chart& chart, const GameTiming& timing)
{
    drawReceptors(painter, scene, chart.type);
    drawNotes(painter, scene, {chart.type, timing, Excerpt()}, chart.notes);
}

NotePainter::Subject NotePainter::editedIn(const Scene& scene)
{
    return {scene.state.document.stepsType(), scene.state.document.timing(), scene.state.selection.items()};
}

void NotePainter::drawNotes(QPainter& painter, const Scene& scene, const Subject& subject, const NoteGrid& notes)
{
    const Range<Row> visible = scene.visibleRows();
    const double gap = std::max(2.0, noteSizeIn(scene) / 12.0);
    for (std::size_t column = 0; column < notes.size(); ++column) {
        forEachApart(notesTouching(notes[column], visible), scene.axis, gap, [&](const Note& note, double y) {
            if (!m_isHidden || !m_isHidden(note, column)) {
                drawNote(painter, scene, subject, note, column, y);
            }
        });
    }
}

void NotePainter::paintGhost(QPainter& painter, const Scene& scene, const Note& note, std::size_t column)
{
    painter.setOpacity(0.45);
    drawNote(painter, scene, editedIn(scene), note, column, scene.axis.yOf(note.row));
    painter.setOpacity(1);
}

void NotePainter::drawReceptors(QPainter& painter, const Scene& scene, const StepsType* type)
{
    const FieldLayout& layout = scene.layout;
    const double y = scene.cursorY;
    painter.fillRect(scene.band(layout.field.left(), layout.right() - layout.field.left(), y, y), scene.colours.accent);
    for (std::size_t column = 0; type && noteSizeIn(scene) > 0 && column < type->columns; ++column) {
        drawPicture(painter, NoteLook::ofReceptor(*type, column, scene.colours.text), noteSizeIn(scene),
                    {layout.centreOf(column), y});
    }
}

void NotePainter::drawCursor(QPainter& painter, const Scene& scene)
{
    drawReceptors(painter, scene, scene.state.document.stepsType());

    // The snap, in the colour of the notes that it places.
    const Snap snap = scene.state.cursor.snap();
    const QColor colour = scene.palette.colourOf(snap.stepped(Beat(0), 1));
    const QRect tag(scene.layout.field.left() - 46, qRound(scene.cursorY) - 9, 48, 19);
    drawCached(painter, tag, "snap:" + colour.name() + snap.name(), [&](QPainter& inner, const QRectF& rect) {
        const QRectF body = rect.adjusted(0, 0, -9, 0);
        const QPointF tip(rect.right(), rect.center().y());
        inner.setPen(Qt::NoPen);
        inner.setBrush(colour);
        inner.drawPolygon(QPolygonF({tip, body.topRight(), body.topLeft(), body.bottomLeft(), body.bottomRight()}));
        inner.setPen(qGray(colour.rgb()) > 140 ? Qt::black : Qt::white);
        QFont font = scene.font;
        font.setBold(true);
        inner.setFont(font);
        inner.drawText(rect.adjusted(0, 0, -6, 0), Qt::AlignCenter, snap.name());
    });
}

void NotePainter::drawNote(QPainter& painter, const Scene& scene, const Subject& subject, const Note& note,
                           std::size_t column, double y)
{
    const QPointF head(scene.layout.centreOf(column), y);
    const int size = noteSizeIn(scene);
    // A fake note has a look of its own, and is dimmed only where any note would be.
    const bool isJudged = subject.timing.isJudged(note.row);
    const bool isSelected = subject.selected.contains(note, column);
    const QColor colour = scene.palette.colourOf(note.row);
    if (size == 0) {
        drawMark(painter, scene, note, head, isSelected ? scene.colours.text : colour, isJudged);
        return;
    }
    if (hasTail(note.type)) {
        paintHoldBody(painter, note.type, isJudged, size, head, scene.axis.yOf(note.lastRow()),
                      {-200, scene.layout.size.height() + 200.0});
    }
    const QRect square(static_cast<int>(head.x()) - size / 2, static_cast<int>(std::lround(y)) - size / 2, size, size);
    if (isSelected) {
        painter.fillRect(square, withAlpha(scene.colours.accent, 80));
        painter.setPen(scene.colours.accent);
        painter.drawRect(square.adjusted(0, 0, -1, -1));
    }
    NoteLook look = NoteLook::of(note, *subject.type, column, colour);
    look.isJudged = isJudged;
    drawPicture(painter, look, size, head);
}

void NotePainter::drawPicture(QPainter& painter, const NoteLook& look, int size, QPointF centre)
{
    painter.drawImage(centre.toPoint() - QPoint(size / 2, size / 2),
                      m_art.picture(look, size, painter.device()->devicePixelRatioF()));
}

} // namespace footwork
