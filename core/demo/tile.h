#pragma once

#include "core/demo/vec.h"

#include <algorithm>
#include <vector>

namespace footwork::demo {

constexpr int cellSize = 24;
/// With the solid border.
constexpr int columns = 33;
constexpr int rows = 25;

struct Cell {
    int column = 0;
    int row = 0;

    constexpr bool onMap() const { return column >= 0 && column < columns && row >= 0 && row < rows; }
    constexpr Vec centre() const { return {24.0 * column + 12, 24.0 * row + 12}; }
    constexpr std::size_t index() const { return static_cast<std::size_t>(column) * rows + row; }
    constexpr Cell toward(Direction direction) const
    {
        constexpr std::array steps{1, 0, -1, 0, 1};
        const auto code = static_cast<std::size_t>(direction);
        return {column + steps[code], row - steps[code + 1]};
    }
    friend constexpr bool operator==(Cell, Cell) = default;
};

constexpr std::size_t cellCount = std::size_t{columns} * rows;

/// False for NaN.
constexpr bool isOnMap(Vec point)
{
    return point.x >= 0 && point.x < columns * cellSize && point.y >= 0 && point.y < rows * cellSize;
}

/// For a point known to be on the map. Whole numbers divide faster, and give the same floor.
constexpr Cell cellOnMap(Vec point)
{
    const auto along = [](double coordinate) { return static_cast<int>(static_cast<unsigned>(coordinate) / cellSize); };
    return {along(point.x), along(point.y)};
}

/// A coordinate that is off the map, or not a number, gives the column or row just outside it.
constexpr Cell cellOf(Vec point)
{
    if (isOnMap(point)) [[likely]] {
        return cellOnMap(point);
    }
    const auto along = [](double coordinate, int count) {
        return coordinate >= 0 ? static_cast<int>(std::min<double>(coordinate / cellSize, count)) : -1;
    };
    return {along(point.x, columns), along(point.y, rows)};
}

enum class Shape : std::uint8_t {
    Empty,
    Full,
    Diagonal,
    Bowl,
    Dome,
    ThinGentle,
    ThickGentle,
    ThinSteep,
    ThickSteep,
    Half
};

/// The geometry of one of the game's tiles. Points are offsets from the centre of its cell.
struct Tile {
    Shape shape = Shape::Empty;
    /// From the solid part to the open part. Each component is -1 or 1, except that a half tile has one 0.
    Vec facing;
    /// The ends of a slope or arc; on a floor `a` is the high one. A bowl's centre is 12·facing, a dome's -12·facing.
    Vec a;
    Vec b;
    Vec normal;

    /// Whether solid material covers the whole of that side.
    bool seals(Direction side) const
    {
        if (shape == Shape::Empty || shape == Shape::Full) {
            return shape == Shape::Full;
        }
        const Vec outward = vectorOf(side);
        const Shape tooThin = outward.x != 0 ? Shape::ThinGentle : Shape::ThinSteep;
        return shape != tooThin && dot(outward, facing) < 0;
    }
    /// Whether a point of the cell with this centre is solid.
    bool covers(Vec point, Vec centre) const;
};

constexpr int tileCount = 34;
/// By tile number, which is the character in a level minus `'0'`.
extern const std::array<Tile, tileCount> tileKinds;

/// The solid part as a polygon around the centre of the cell, for drawing. Empty for an empty tile.
std::vector<Vec> outlineOf(const Tile& tile, int arcSegments = 12);

/// The tile numbers of a level, border included.
class Tiles {
public:
    /// An empty room.
    Tiles();

    /// Empty, off the map.
    int number(Cell cell) const { return cell.onMap() ? m_numbers[cell.index()] : 0; }
    const Tile& at(Cell cell) const { return tileKinds[static_cast<std::size_t>(number(cell))]; }
    void set(Cell cell, int number) { m_numbers.at(cell.index()) = static_cast<std::uint8_t>(number); }
    bool isSolid(Vec point) const
    {
        if (!isOnMap(point)) {
            return false;
        }
        const Cell cell = cellOnMap(point);
        const std::uint8_t kind = m_numbers[cell.index()];
        return kind != 0 && tileKinds[kind].covers(point, cell.centre());
    }

    friend bool operator==(const Tiles&, const Tiles&) = default;

private:
    std::array<std::uint8_t, cellCount> m_numbers{};
};

} // namespace footwork::demo
