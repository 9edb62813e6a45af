#include "preview/chart/foot_art.h"

#include "core/text/text.h"

#include <QPainter>

#include <bit>

namespace footwork {

using namespace feet;

QColor colourOf(Foot foot)
{
    return foot == Left ? 0x4db8ff : 0xffd9a0;
}

QColor colourOf(Tech tech)
{
    constexpr std::array<QRgb, techCount> colours{0xd9a0f5, 0x6fdcb0, 0xf0d860, 0x8fbcff, 0xff7d70, 0x9aa1ad};
    return colours.at(static_cast<std::size_t>(std::countr_zero(static_cast<unsigned>(tech))));
}

void FootMarkArt::paintRow(QPainter& painter, const Footing& footing, std::size_t index, const Place& place)
{
    const StepRow& row = footing.rows[index];
    const int side = std::max(12, place.noteSize * 2 / 5);
    for (std::size_t column = 0; place.noteSize > 0 && row.steps >> column != 0; ++column) {
        if (const std::optional<Foot> foot = footing.stances[index].footOn(column, row)) {
            const int x = place.notesLeft + static_cast<int>(column) * place.columnWidth + place.columnWidth / 2;
            paintLabel(painter, {x - side / 2, place.y - side / 2, side, side},
                       *foot == Left ? Text::tr("L", "left foot") : Text::tr("R", "right foot"), colourOf(*foot),
                       (row.overridden.at(*foot) & panelOf(column)) != 0);
        }
    }
    QRect label(place.notesLeft - 25, place.y - 7, 23, 15);
    const bool isInMargin = place.margin >= label.width();
    if (!isInMargin) {
        const int free = std::countr_one(static_cast<Panels>(row.steps | row.held | row.mines));
        label.moveLeft(place.notesLeft + free * place.columnWidth + (place.columnWidth - label.width()) / 2);
    }
    for (const TechInfo& info : techInfos()) {
        if (footing.marks[index].testFlag(info.tech)) {
            paintLabel(painter, label, info.mark, colourOf(info.tech), false);
            label.translate(isInMargin ? QPoint(-label.width(), 0) : QPoint(0, label.height()));
        }
    }
}

void FootMarkArt::paintLabel(QPainter& painter, const QRect& rect, const QString& text, const QColor& colour,
                             bool isSquare)
{
    const double pixelRatio = painter.device()->devicePixelRatioF();
    QImage& picture = m_labels[{text, rect.height(), pixelRatio, isSquare}];
    if (picture.isNull()) {
        picture = QImage(rect.size() * pixelRatio, QImage::Format_ARGB32_Premultiplied);
        picture.setDevicePixelRatio(pixelRatio);
        picture.fill(Qt::transparent);
        const QRectF area(QPointF(), rect.size());
        const QColor ink(0x0d0f13);
        const double radius = isSquare ? 1 : area.height() / 2;
        QPainter label(&picture);
        label.setRenderHint(QPainter::Antialiasing);
        label.setPen(isSquare ? colour : ink);
        label.setBrush(isSquare ? ink : colour);
        label.drawRoundedRect(area.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        QFont font = painter.font();
        font.setPixelSize(rect.height() * 2 / 3);
        font.setBold(true);
        label.setFont(font);
        label.drawText(area, Qt::AlignCenter, text);
    }
    painter.drawImage(rect.topLeft(), picture);
}

} // namespace footwork
