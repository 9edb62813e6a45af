#include "core/theme/actors/pose.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace footwork::theme {

void Look::fitText(QSizeF words)
{
    size = words;
    if (text.maxWidth > 0) {
        baseZoom[0] = std::min(1.0, text.maxWidth / size.width());
    }
    if (text.maxHeight > 0) {
        baseZoom[1] = std::min(1.0, text.maxHeight / size.height());
    }
}

Vector3 Surroundings::map(const Vector3& point) const
{
    Vector3 mapped = origin;
    for (std::size_t i = 0; i < mapped.size(); ++i) {
        mapped[i] += axes[0][i] * point[0] + axes[1][i] * point[1] + axes[2][i] * point[2];
    }
    return mapped;
}

Vector3 Surroundings::project(const Vector3& point) const
{
    const Vector3 mapped = map(point);
    if (eye[2] == 0) {
        return mapped;
    }
    // What is behind the eye has no place.
    const double nearness = mapped[2] < eye[2] ? eye[2] / (eye[2] - mapped[2]) : std::nan("");
    return {mix(eye[0], mapped[0], nearness), mix(eye[1], mapped[1], nearness), 0};
}

std::optional<QPointF> Surroundings::distanceInside(QPointF onScreen) const
{
    const double area = axes[0][0] * axes[1][1] - axes[1][0] * axes[0][1];
    if (!std::isfinite(area) || std::abs(area) < 1e-9) {
        return std::nullopt;
    }
    return QPointF(onScreen.x() * axes[1][1] - onScreen.y() * axes[1][0],
                   onScreen.y() * axes[0][0] - onScreen.x() * axes[0][1]) /
           area;
}

Surroundings Pose::inside(QSizeF screen) const
{
    Surroundings inner{{}, around.map(inFrame({})), around.eye};
    for (std::size_t axis = 0; axis < inner.axes.size(); ++axis) {
        Vector3 unit{};
        unit[axis] = 1;
        std::ranges::transform(around.map(inFrame(unit)), inner.origin, inner.axes[axis].begin(), std::minus());
    }
    if (look.lens) {
        const QPointF centre = look.lens->vanishingPoint.value_or(QPointF(screen.width(), screen.height()) / 2);
        const double half = std::clamp(look.lens->degrees, 0.1, 179.9) * std::numbers::pi / 360;
        inner.eye = {centre.x(), centre.y(), look.lens->degrees > 0 ? screen.width() / 2 / std::tan(half) : 0};
    }
    return inner;
}

Vector3 Pose::place(double u, double v) const
{
    return place({(u - pivot().x()) * look.size.width(), (v - pivot().y()) * look.size.height(), 0});
}

/// StepMania 5 skews about the centre, and the others about the point of alignment.
QPointF Pose::pivot() const
{
    return dialect == Dialect::Sm5 ? QPointF(0.5, 0.5) : look.align;
}

Vector3 Pose::inFrame(Vector3 point) const
{
    point[1] += state.skew[1] * point[0];
    point[0] += state.skew[0] * point[1];
    point[0] += (pivot().x() - look.align.x()) * look.size.width();
    point[1] += (pivot().y() - look.align.y()) * look.size.height();

    Vector3 rotation = state.rotation;
    for (std::size_t i = 0; i < point.size(); ++i) {
        rotation[i] += look.baseRotation[i];
    }
    const auto zoomed = [this](Vector3 unzoomed) {
        for (std::size_t i = 0; i < unzoomed.size(); ++i) {
            unzoomed[i] *= state.zoom[i] * look.baseZoom[i];
        }
        return unzoomed;
    };
    point = dialect == Dialect::Sm5 ? rotated(zoomed(point), rotation) : zoomed(rotated(point, rotation));
    for (std::size_t i = 0; i < point.size(); ++i) {
        point[i] += state.position[i];
    }
    return turned(point, state.turn);
}

std::optional<std::array<double, 4>> Pose::uncropped() const
{
    const auto [left, top, right, bottom] = state.crop;
    if (left + right >= 1 || top + bottom >= 1) {
        return std::nullopt;
    }
    const auto held = [](double share) { return std::clamp(share, 0.0, 1.0); };
    return std::array{held(left), held(top), 1 - held(right), 1 - held(bottom)};
}

std::optional<std::array<Vector3, 4>> Pose::corners() const
{
    const auto part = uncropped();
    if (!part) {
        return std::nullopt;
    }
    const auto [left, top, right, bottom] = *part;
    return std::array{place(left, top), place(right, top), place(left, bottom), place(right, bottom)};
}

} // namespace footwork::theme
