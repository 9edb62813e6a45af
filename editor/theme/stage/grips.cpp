#include "editor/theme/stage/grips.h"

#include "core/theme/scene/picking.h"

#include <cmath>

namespace footwork::theme {
namespace {

QPointF directionOf(QPointF vector, QPointF otherwise)
{
    const double length = QLineF({}, vector).length();
    return length > 0.01 ? vector / length : otherwise;
}

} // namespace

QPointF placed(const QTransform& toWidget, const Vector3& point)
{
    const auto held = [](double pixel) { return std::isnan(pixel) ? 0 : std::clamp(pixel, -2e4, 2e4); };
    const QPointF pixel = toWidget.map(QPointF(point[0], point[1]));
    return {held(pixel.x()), held(pixel.y())};
}

std::optional<Grips> gripsOf(const Scene& scene, const std::vector<Appearance>& appearances, std::size_t actor,
                             const QTransform& toWidget, const QRect& widget)
{
    const auto found = std::ranges::find(appearances, actor, &Appearance::actor);
    if (found == appearances.end()) {
        return std::nullopt;
    }
    const Pose& pose = found->pose;
    const std::optional<QRectF> bounds = boundsOf(scene, appearances, actor);
    const bool isMany = !scene.actors[actor].children.empty() || scene.actors[actor].swarm;
    const auto at = [&](double u, double v) {
        const QRectF box = bounds.value_or(QRectF());
        return placed(toWidget, isMany && bounds
                                    ? Vector3{box.left() + u * box.width(), box.top() + v * box.height(), 0}
                                    : pose.place(u, v));
    };
    const QPointF centre = at(0.5, 0.5);
    const QPointF right = directionOf(at(1, 0.5) - centre, {1, 0});
    const QPointF down = directionOf(at(0.5, 1) - centre, {0, 1});
    // The outline stands off, so that its grips do not hide small text.
    const auto outside = [&](double u, double v) {
        return at(u, v) + (right * (2 * u - 1) + down * (2 * v - 1)) * outlineGap;
    };
    const QPointF above = outside(0.5, 0) - down * knobDistance;
    const bool fitsAbove = widget.contains(above.toPoint());
    return Grips{placed(toWidget, pose.around.project(turned(pose.state.position, pose.state.turn))),
                 QPolygonF({outside(0, 0), outside(1, 0), outside(1, 1), outside(0, 1)}),
                 outside(0.5, fitsAbove ? 0 : 1),
                 fitsAbove ? above : outside(0.5, 1) + down * knobDistance,
                 pose,
                 bounds};
}

} // namespace footwork::theme
