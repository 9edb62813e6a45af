#pragma once

#include "core/demo/vec.h"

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

/// The column or row of a coordinate. Those far off the map, or not a number, give one that is off the map.
constexpr int cellAlong(double coordinate)
{
    if (coordinate >= 0 && coordinate < 1e9) {
        return static_cast<int>(static_cast<unsigned>(coordinate) / cellSize);
    }
    return coordinate > 0 ? 1'000'000 : -1;
}

constexpr Cell cellOf(Vec point)
{
    return {cellAlong(point.x), cellAlong(point.y)};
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
    bool seals(Direction side) const;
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
    bool isSolid(Vec point) const;

    friend bool operator==(const Tiles&, const Tiles&) = default;

private:
    std::array<std::uint8_t, cellCount> m_numbers{};
};

} // namespace footwork::demo
