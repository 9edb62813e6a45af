#include "core/theme/actors/geometry.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace footwork::theme {
namespace {

double radians(double degrees)
{
    return degrees * std::numbers::pi / 180;
}

void rotate(double& a, double& b, double degrees)
{
    if (degrees == 0) {
        return;
    }
    const double c = std::cos(radians(degrees));
    const double s = std::sin(radians(degrees));
    const double first = a * c - b * s;
    b = a * s + b * c;
    a = first;
}

Quaternion product(const Quaternion& a, const Quaternion& b)
{
    return {
        a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1], a[3] * b[1] + a[1] * b[3] + a[2] * b[0] - a[0] * b[2],
        a[3] * b[2] + a[2] * b[3] + a[0] * b[1] - a[1] * b[0], a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2]};
}

} // namespace

Vector3 rotated(Vector3 point, const Vector3& degrees)
{
    rotate(point[0], point[1], degrees[2]);
    rotate(point[0], point[2], degrees[1]);
    rotate(point[2], point[1], degrees[0]);
    return point;
}

Vector3 turned(const Vector3& point, const Quaternion& turn)
{
    const Quaternion result =
        product(product(turn, {point[0], point[1], point[2], 0}), {-turn[0], -turn[1], -turn[2], turn[3]});
    return {result[0], result[1], result[2]};
}

Quaternion turnedFurther(const Quaternion& turn, std::size_t axis, double degrees)
{
    Quaternion further{0, 0, 0, std::cos(radians(degrees) / 2)};
    further.at(axis) = -std::sin(radians(degrees) / 2);
    return product(turn, further);
}

Quaternion slerp(const Quaternion& from, Quaternion to, double amount)
{
    const double dot = std::inner_product(from.begin(), from.end(), to.begin(), 0.0);
    const double sign = dot < 0 ? -1 : 1;
    double fromWeight = 1 - amount;
    double toWeight = amount;
    if (std::abs(dot) < 0.9999) {
        const double angle = std::acos(std::abs(dot));
        fromWeight = std::sin(fromWeight * angle) / std::sin(angle);
        toWeight = std::sin(toWeight * angle) / std::sin(angle);
    }
    for (std::size_t i = 0; i < to.size(); ++i) {
        to[i] = from[i] * fromWeight + sign * to[i] * toWeight;
    }
    return to;
}

} // namespace footwork::theme
