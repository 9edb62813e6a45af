#include "editor/theme/stage/stage_overlay.h"

#include "core/text/text.h"
#include "editor/shell/appearance.h"

namespace footwork::theme {
namespace {

constexpr QColor gripColour(0x6c, 0xc4, 0xff);
constexpr QColor pathColour(0xff, 0xc1, 0x5e);
constexpr QColor guideColour(0xff, 0x5e, 0xc4);

QString whyUnseen(const Grips& grips, const QRectF& area)
{
    const Pose& pose = grips.pose;
    const auto isClear = [](const Rgba& colour) { return colour[alpha] <= 0; };
    if (!pose.look.isVisible) {
        return Text::tr("Hidden");
    }
    if (std::ranges::all_of(pose.state.diffuse, isClear) && isClear(pose.state.glow)) {
        return Text::tr("Fully transparent");
    }
    return grips.outline.boundingRect().adjusted(-1, -1, 1, 1).intersects(area) ? QString()
                                                                                : Text::tr("Off the screen");
}

} // namespace

void StageOverlay::paintGrid() const
{
    const QRectF area = toWidget.mapRect(QRectF({}, screen));
    // From the centre, which is what most themes measure from.
    const double step = std::max(gridStep * toWidget.m11(), 4.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipRect(area);
    const int count = static_cast<int>(std::max(area.width(), area.height()) / step / 2);
    for (int line = -count; line <= count; ++line) {
        const QPointF through = area.center() + QPointF(step, step) * line;
        painter.setPen(QColor(255, 255, 255, line == 0 ? 80 : 26));
        painter.drawLine(QLineF(through.x(), area.top(), through.x(), area.bottom()));
        painter.drawLine(QLineF(area.left(), through.y(), area.right(), through.y()));
    }
    painter.restore();
}

void StageOverlay::paintPath(const std::vector<TweenState>& frames, const Surroundings& around) const
{
    constexpr qsizetype mostPoints = 400;
    QPolygonF points;
    for (const TweenState& frame : frames) {
        const QPointF point = placed(toWidget, around.project(frame.position));
        if (points.size() < mostPoints && (points.isEmpty() || QLineF(points.back(), point).length() >= 2)) {
            points += point;
        }
    }
    // A dot for each frame, so that their spacing shows the speed.
    painter.setPen(QPen(mixed(pathColour, backdrop, 0.5F), 1));
    painter.drawPolyline(points);
    for (const QPointF point : points.size() > 1 ? points : QPolygonF()) {
        painter.fillRect(QRectF(point - QPointF(1, 1), QSizeF(2, 2)), pathColour);
    }
}

void StageOverlay::paintGrips(const Grips& grips) const
{
    painter.setPen(QPen(gripColour, 1));
    painter.drawPolygon(grips.outline);
    painter.drawLine(QLineF(grips.knobFoot, grips.knob));
    painter.drawLine(QLineF(grips.anchor - QPointF(4, 0), grips.anchor + QPointF(4, 0)));
    painter.drawLine(QLineF(grips.anchor - QPointF(0, 4), grips.anchor + QPointF(0, 4)));
    painter.setBrush(backdrop);
    painter.drawEllipse(grips.knob, 4, 4);
    for (const QPointF corner : grips.outline) {
        painter.drawRect(QRectF(corner - QPointF(3, 3), QSizeF(6, 6)));
    }
    painter.setBrush(Qt::NoBrush);
}

void StageOverlay::paintWhyUnseen(const Grips& grips) const
{
    const QRectF area = toWidget.mapRect(QRectF({}, screen));
    if (const QString why = whyUnseen(grips, area); !why.isEmpty()) {
        const QRectF room = area.adjusted(spacing::medium, 0, 0, -spacing::small);
        painter.fillRect(painter.boundingRect(room, Qt::AlignBottom, why).adjusted(-3, 0, 3, 0), backdrop);
        painter.setPen(Qt::lightGray);
        painter.drawText(room, Qt::AlignBottom, why);
    }
}

void StageOverlay::paintGuides(const std::vector<QLineF>& guides) const
{
    painter.setPen(QPen(guideColour, 1));
    for (const QLineF& guide : guides) {
        painter.drawLine(placed(toWidget, {guide.x1(), guide.y1(), 0}), placed(toWidget, {guide.x2(), guide.y2(), 0}));
    }
}

} // namespace footwork::theme
