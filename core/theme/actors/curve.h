#pragma once

#include <array>

namespace footwork::theme {

/// How far a tween has got, by the share of its time that has passed.
struct Curve {
    enum class Shape {
        Linear,
        Accelerate,
        Decelerate,
        Spring,
        BounceBegin, ///< The sine curves of 3.9 and OpenITG.
        BounceEnd,
        Bezier,   ///< Four control values.
        Bezier2D, ///< Four control points, as x0, y0, x1, y1…
    };
    Shape shape = Shape::Linear;
    std::array<double, 8> points{};

    /// `u` runs from 0 to 1. The result may overshoot.
    double at(double u) const;
};

} // namespace footwork::theme
