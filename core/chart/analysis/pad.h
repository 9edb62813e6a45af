#pragma once

#include "core/chart/steps_type.h"

#include <QPointF>

#include <array>
#include <cstdint>

// The panels of one or two dance pads, and where feet fit on them.
namespace footwork::feet {

/// A bit for each column.
using Panels = std::uint8_t;

constexpr Panels panelOf(std::size_t column)
{
    return static_cast<Panels>(1U << column);
}

enum Foot : std::uint8_t { Left, Right };

inline constexpr std::array bothFeet{Left, Right};

constexpr Foot otherThan(Foot foot)
{
    return foot == Left ? Right : Left;
}

/// Panels for the left foot and for the right.
using FootPanels = std::array<Panels, 2>;

/// Whether feet are worked out for charts of this type, which may be null: dance single and double.
bool isOnDancePad(const StepsType* type);

/// The middle of the panels, in panels: x from the first left arrow, and y from the down arrows towards the screen.
QPointF centreOf(Panels panels);

/// In panels, between their middles.
double distanceBetween(Panels a, Panels b);

/// Each way to put the feet on as many of the panels as two feet can cover. Hands take the rest.
/// A foot that is not needed gets none.
std::span<const FootPanels> waysToCover(Panels panels);

} // namespace footwork::feet
