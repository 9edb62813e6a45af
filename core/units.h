#pragma once

#include <algorithm> // before <compare>, which the moc of Qt 6.4 cannot parse as a first header
#include <compare>

namespace footwork {

/// A number with a unit. Quantities of different units do not mix.
template <class Unit, class Number>
struct Quantity {
    Number value{};

    constexpr Quantity() = default;
    constexpr explicit Quantity(Number number) : value(number) {}

    friend constexpr auto operator<=>(Quantity, Quantity) = default;
    friend constexpr Quantity operator+(Quantity a, Quantity b) { return Quantity(a.value + b.value); }
    friend constexpr Quantity operator-(Quantity a, Quantity b) { return Quantity(a.value - b.value); }
    friend constexpr Quantity operator*(Quantity a, Number factor) { return Quantity(a.value * factor); }
    constexpr Quantity operator-() const { return Quantity(-value); }
    constexpr Quantity& operator+=(Quantity other) { return *this = *this + other; }
    constexpr Quantity& operator-=(Quantity other) { return *this = *this - other; }
};

/// Includes `begin` and excludes `end`.
template <class T>
struct Range {
    T begin{};
    T end{};

    constexpr bool contains(T position) const { return begin <= position && position < end; }
    constexpr bool empty() const { return !(begin < end); }
    constexpr auto length() const { return end - begin; }
    friend constexpr bool operator==(const Range&, const Range&) = default;
};

using Seconds = Quantity<struct SecondsUnit, double>;

} // namespace footwork
