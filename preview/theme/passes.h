#pragma once

#include "core/theme/actors/pose.h"
#include "core/theme/assets/art.h"
#include "preview/draw_list.h"

#include <span>

namespace footwork::theme {

/// Upper left, upper right, lower left, lower right.
using CornerColours = std::array<Rgba, 4>;

/// A rectangle of an actor, and the part of a picture that covers it.
struct Patch {
    QRectF area;   ///< In 0..1 of the actor.
    QRectF source; ///< In 0..1 of the picture.
    QImage picture;
    CornerColours colours;
};

/// The layers in which the games draw an actor. Call them in this order.
class Passes {
public:
    Passes(DrawList& list, const Pose& pose, double opacity);

    void shadow(const Patch& patch) const;
    void diffuse(const Patch& patch) const;
    void glow(const Patch& patch) const;
    /// Three points of a mesh, tinted by the actor.
    void triangle(std::span<const MeshPoint> points, const QImage& picture) const;

private:
    void add(const Patch& patch, Material material, const CornerColours& colours, QPointF shift = {}) const;
    Vertex vertex(const Vector3& place, QPointF texel, const Rgba& colour) const;
    void add(const Quad& quad, Material material, const QImage& picture) const;

    DrawList* m_list;
    const Pose* m_pose;
    double m_opacity;
    Material m_material;
};

constexpr CornerColours allCorners(const Rgba& colour)
{
    return {colour, colour, colour, colour};
}

} // namespace footwork::theme
