#pragma once

#include "core/demo/tile.h"

namespace footwork::demo {

/// What lies between a cell and a neighbour, seen from the cell being left.
enum class Edge : std::uint8_t { Clear, Shaped, Wall };

/// The tiles and their edges, which never change in play.
struct Map {
    explicit Map(const Tiles& levelTiles);

    /// Codes from here on are no `Edge`, but the number of one that doors change.
    static constexpr std::uint16_t firstDoorway = 3;

    Tiles tiles;
    std::array<std::array<std::uint16_t, 4>, cellCount> edges{};
    /// Cells with no tile or door in or around them, where the ninja can meet nothing solid.
    std::array<bool, cellCount> openAir{};
};

/// The map as the doors leave it.
class Terrain {
public:
    explicit Terrain(const Map& map) : m_map(&map) {}

    const Tiles& tiles() const { return m_map->tiles; }

    bool isOpenAir(Cell cell) const { return cell.onMap() && m_map->openAir[cell.index()]; }

    Edge edge(Cell from, Direction direction) const
    {
        if (!from.onMap()) {
            return Edge::Shaped;
        }
        const std::uint16_t code = m_map->edges[from.index()][static_cast<std::size_t>(direction)];
        return code < Map::firstDoorway ? static_cast<Edge>(code) : m_doorways[code - Map::firstDoorway];
    }

    /// Makes an edge changeable, while the level is set up. `map` is this terrain's own.
    void addDoorway(Map& map, Cell from, Direction direction);
    void setDoorway(Cell from, Direction direction, Edge edge);

    /// How many empty cells follow this one, up to the rim of the map.
    int emptyCellsBeyond(Cell cell, Direction direction) const;

    std::size_t heapBytes() const { return m_doorways.size(); }

private:
    const Map* m_map;
    std::vector<Edge> m_doorways;
};

} // namespace footwork::demo
