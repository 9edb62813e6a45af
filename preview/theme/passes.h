#pragma once

#include "core/theme/actors/pose.h"
#include "preview/draw_list.h"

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

private:
    void add(const Patch& patch, Material material, const CornerColours& colours, QPointF shift = {}) const;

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
