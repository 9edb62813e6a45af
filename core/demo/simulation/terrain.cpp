#include "core/demo/simulation/terrain.h"

namespace footwork::demo {

namespace {

Edge edgeOf(const Tiles& tiles, Cell from, Direction direction)
{
    const Cell to = from.toward(direction);
    if (!to.onMap()) {
        return Edge::Shaped;
    }
    if (tiles.at(to).seals(turned(direction, 2))) {
        return tiles.at(from).seals(direction) ? Edge::Clear : Edge::Wall;
    }
    return tiles.at(to).shape == Shape::Empty ? Edge::Clear : Edge::Shaped;
}

void closeAirAround(Map& map, Cell cell)
{
    for (int column = std::max(cell.column - 1, 0); column <= std::min(cell.column + 1, columns - 1); ++column) {
        for (int row = std::max(cell.row - 1, 0); row <= std::min(cell.row + 1, rows - 1); ++row) {
            map.openAir[Cell{column, row}.index()] = false;
        }
    }
}

} // namespace

Map::Map(const Tiles& levelTiles) : tiles(levelTiles)
{
    openAir.fill(true);
    for (int column = 0; column < columns; ++column) {
        for (int row = 0; row < rows; ++row) {
            const Cell cell{column, row};
            if (tiles.number(cell) != 0) {
                closeAirAround(*this, cell);
            }
            for (std::size_t side = 0; side < 4; ++side) {
                edges[cell.index()][side] =
                    static_cast<std::uint16_t>(edgeOf(tiles, cell, static_cast<Direction>(side)));
            }
        }
    }
}

void Terrain::addDoorway(Map& map, Cell from, Direction direction)
{
    if (!from.onMap()) {
        return;
    }
    closeAirAround(map, from);
    std::uint16_t& code = map.edges[from.index()][static_cast<std::size_t>(direction)];
    if (code < Map::firstDoorway) {
        m_doorways.push_back(static_cast<Edge>(code));
        code = static_cast<std::uint16_t>(Map::firstDoorway + m_doorways.size() - 1);
    }
}

void Terrain::setDoorway(Cell from, Direction direction, Edge edge)
{
    if (from.onMap()) {
        m_doorways.at(m_map->edges[from.index()][static_cast<std::size_t>(direction)] - Map::firstDoorway) = edge;
    }
}

int Terrain::emptyCellsBeyond(Cell cell, Direction direction) const
{
    int count = 0;
    for (cell = cell.toward(direction); cell.onMap() && tiles().at(cell).shape == Shape::Empty;
         cell = cell.toward(direction)) {
        ++count;
    }
    return count;
}

} // namespace footwork::demo
