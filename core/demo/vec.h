#pragma once

#include <array>
#include <cmath>
#include <cstdint>

namespace footwork::demo {

/// In pixels, with y downward. The operations round exactly as the game's do: never simplify a formula that uses them.
struct Vec {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec, Vec) = default;
    friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec operator*(Vec a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec operator/(Vec a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Vec& operator+=(Vec other) { return *this = *this + other; }
};

constexpr double dot(Vec a, Vec b)
{
    return a.x * b.x + a.y * b.y;
}

constexpr double squared(Vec v)
{
    return dot(v, v);
}

/// A quarter turn clockwise on screen.
constexpr Vec across(Vec v)
{
    return {-v.y, v.x};
}

inline double length(Vec v)
{
    return std::sqrt(squared(v));
}

inline Vec unit(Vec v)
{
    return v / length(v);
}

/// `length(a - b) < reach`, sparing the root when they are plainly too far apart.
inline bool within(Vec a, Vec b, double reach)
{
    const double square = squared(a - b);
    return square < reach * reach + 1 && std::sqrt(square) < reach;
}

/// The values are the game's direction codes.
enum class Direction : std::uint8_t { Right, Down, Left, Up };

constexpr Direction turned(Direction direction, int quartersClockwise)
{
    return static_cast<Direction>((static_cast<int>(direction) + quartersClockwise) & 3);
}

constexpr std::array<Vec, 4> directionVectors{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr Vec vectorOf(Direction direction)
{
    return directionVectors[static_cast<std::size_t>(direction)];
}

} // namespace footwork::demo
