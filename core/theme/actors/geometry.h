#pragma once

#include <array>

namespace footwork::theme {

/// x, y, z.
using Vector3 = std::array<double, 3>;
/// Red, green, blue and alpha, normally in 0..1.
using Rgba = std::array<double, 4>;
/// x, y, z, w.
using Quaternion = std::array<double, 4>;

constexpr Rgba white{1, 1, 1, 1};
constexpr std::size_t alpha = 3;

/// `amount` of the way from one to the other, unclamped.
constexpr double mix(double from, double to, double amount)
{
    return from + (to - from) * amount;
}

template <class T, std::size_t N>
constexpr std::array<T, N> mix(std::array<T, N> from, const std::array<T, N>& to, double amount)
{
    for (std::size_t i = 0; i < N; ++i) {
        from[i] = mix(from[i], to[i], amount);
    }
    return from;
}

/// About z, then y, then x, by degrees. About z is clockwise on the screen.
Vector3 rotated(Vector3 point, const Vector3& degrees);
Vector3 turned(const Vector3& point, const Quaternion& turn);
/// `turn`, and a further one about the axis with that index.
Quaternion turnedFurther(const Quaternion& turn, std::size_t axis, double degrees);
Quaternion slerp(const Quaternion& from, Quaternion to, double amount);

} // namespace footwork::theme
