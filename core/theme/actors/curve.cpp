#include "core/theme/actors/curve.h"

#include <cmath>
#include <numbers>

namespace footwork::theme {
namespace {

using std::numbers::pi;

double cubic(double a, double b, double c, double d, double u)
{
    const double v = 1 - u;
    return a * v * v * v + 3 * b * v * v * u + 3 * c * v * u * u + d * u * u * u;
}

/// Newton's method from where the engine starts it, so that a curve with several answers gives the same one.
double cubicThrough(const std::array<double, 8>& p, double x)
{
    double t = p[6] == p[0] ? x : (x - p[0]) / (p[6] - p[0]);
    for (int round = 0; round < 100; ++round) {
        const double error = x - cubic(p[0], p[2], p[4], p[6], t);
        const double v = 1 - t;
        const double slope = 3 * ((p[2] - p[0]) * v * v + 2 * (p[4] - p[2]) * v * t + (p[6] - p[4]) * t * t);
        if (std::abs(error) < 0.0001 || slope == 0) {
            break;
        }
        t += error / slope;
    }
    return cubic(p[1], p[3], p[5], p[7], t);
}

double bounce(double u)
{
    return std::sin(1.1 + u * (pi - 1.1)) / 0.89;
}

} // namespace

double Curve::at(double u) const
{
    switch (shape) {
    case Shape::Linear:
        break;
    case Shape::Accelerate:
        return u * u;
    case Shape::Decelerate:
        return 1 - (1 - u) * (1 - u);
    case Shape::Spring:
        return 1 - std::cos(2.5 * pi * u) / (1 + 3 * u);
    case Shape::BounceBegin:
        return 1 - bounce(u);
    case Shape::BounceEnd:
        return bounce(1 - u);
    case Shape::Bezier:
        return cubic(points[0], points[1], points[2], points[3], u);
    case Shape::Bezier2D:
        return cubicThrough(points, u);
    }
    return u;
}

} // namespace footwork::theme
