#include "core/theme/actors/pose.h"

#include <algorithm>

namespace footwork::theme {

Vector3 Pose::place(double u, double v) const
{
    const bool isSm5 = dialect == Dialect::Sm5;
    const double width = look.size.width();
    const double height = look.size.height();
    // StepMania 5 skews about the centre, and the others about the point of alignment.
    const QPointF pivot = isSm5 ? QPointF(0.5, 0.5) : look.align;
    Vector3 point{(u - pivot.x()) * width, (v - pivot.y()) * height, 0};
    point[1] += state.skew[1] * point[0];
    point[0] += state.skew[0] * point[1];
    point[0] += (pivot.x() - look.align.x()) * width;
    point[1] += (pivot.y() - look.align.y()) * height;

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
    point = isSm5 ? rotated(zoomed(point), rotation) : zoomed(rotated(point, rotation));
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
