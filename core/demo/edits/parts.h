#pragma once

#include "core/demo/level.h"

#include <QRect>

// What can be taken hold of in a level, and where it is.
namespace footwork::demo {

/// The cells inside the border.
constexpr QRect innerCells(1, 1, columns - 2, rows - 2);

/// An object, or its switch.
struct Part {
    std::size_t object = 0; ///< In `Level::objects`.
    bool isSwitch = false;

    friend bool operator==(Part, Part) = default;
};

struct LevelSelection {
    /// In the level's order.
    std::vector<Part> parts;
    /// The cells whose tiles are selected too. Empty for objects alone.
    QRect cells;

    bool empty() const { return parts.empty() && cells.isEmpty(); }
    bool has(Part part) const;
    void add(Part part);
    void toggle(Part part);
    /// Each object once.
    std::vector<std::size_t> objects() const;
};

/// A door lies along one side of a cell. The neighbour's facing side is the same place, written differently.
struct Doorway {
    Cell cell;
    Direction side = Direction::Right;

    Vec middle() const { return cell.centre() + vectorOf(side) * (cellSize / 2.0); }
};

Doorway doorwayOf(const Placement& door);
void setDoorway(Placement& door, Doorway doorway);
Doorway doorwayNear(Vec point);

/// The nearest of the four.
Direction directionOf(Vec vector);
/// Which value of a drone, thwump or one-way is its direction code.
std::optional<std::size_t> directionIndexOf(const Placement& object);
bool hasSwitch(const Placement& object);

/// Where the game puts it, which for a drone, a floor guard or a door depends on its cell.
Vec positionOf(const Placement& object, bool isSwitch = false);
Vec positionOf(const Level& level, Part part);
/// A door moves by the nearest number of whole cells.
void shift(Placement& object, bool isSwitch, Vec by);
/// The nearest place on the map where the part can rest. A `grid` of a whole cell means the centres of cells.
Vec snapped(const Placement& object, bool isSwitch, Vec point, int grid);

template <class Visit>
void forEachCell(const QRect& cells, Visit visit)
{
    for (int column = cells.left(); column <= cells.right(); ++column) {
        for (int row = cells.top(); row <= cells.bottom(); ++row) {
            visit(Cell{column, row});
        }
    }
}

Cell innerCellNear(Vec point);
QRect cellsBetween(Vec corner, Vec opposite);
/// In pixels.
QRectF boundsOf(const QRect& cells);

/// Those in the box, or on its edge.
std::vector<Part> partsWithin(const Level& level, const QRectF& box);
/// The nearest within reach. Of several in one place, the one that is drawn on top.
std::optional<Part> partAt(const Level& level, Vec point, double reach);
/// Every tile, and every part on the map.
LevelSelection wholeLevel(const Level& level);

} // namespace footwork::demo
