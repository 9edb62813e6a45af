#include "core/demo/edits/parts.h"

namespace footwork::demo {
namespace {

constexpr QRect allCells(0, 0, columns, rows);
/// A floor guard rides this far below the centre of its cell.
constexpr double guardDrop = 6;

std::pair<std::size_t, bool> orderOf(Part part)
{
    return {part.object, part.isSwitch};
}

/// Without the dust that adding fractions leaves, and never off the map, where it could not be taken hold of again.
void shiftCoordinate(double& value, double by, int cells)
{
    if (by != 0) {
        value = std::round((value + by) * 1e12) / 1e12;
        if (value < 0 || value >= cells * cellSize) {
            value = std::clamp<double>(value, cellSize, (cells - 1) * cellSize);
        }
    }
}

} // namespace

bool LevelSelection::has(Part part) const
{
    return std::ranges::binary_search(parts, orderOf(part), {}, orderOf);
}

void LevelSelection::add(Part part)
{
    if (!has(part)) {
        toggle(part);
    }
}

void LevelSelection::toggle(Part part)
{
    const auto place = std::ranges::lower_bound(parts, orderOf(part), {}, orderOf);
    place != parts.end() && *place == part ? parts.erase(place) : parts.insert(place, part);
}

std::vector<std::size_t> LevelSelection::objects() const
{
    std::vector<std::size_t> indices;
    for (const Part part : parts) {
        if (indices.empty() || indices.back() != part.object) {
            indices.push_back(part.object);
        }
    }
    return indices;
}

Doorway doorwayOf(const Placement& door)
{
    const bool isLevel = door.values[2] == 1;
    const Direction side = isLevel ? Direction::Down : Direction::Right;
    const bool isFromBeyond = door.values[isLevel ? 8 : 7] == -1;
    return isFromBeyond ? Doorway{door.doorCell().toward(side), turned(side, 2)} : Doorway{door.doorCell(), side};
}

void setDoorway(Placement& door, Doorway doorway)
{
    door.values[2] = vectorOf(doorway.side).y != 0 ? 1 : 0;
    door.values[4] = doorway.cell.column;
    door.values[5] = doorway.cell.row;
    door.values[7] = doorway.side == Direction::Left ? -1 : 0;
    door.values[8] = doorway.side == Direction::Up ? -1 : 0;
    if (!hasSwitch(door)) {
        door.values[0] = doorway.middle().x;
        door.values[1] = doorway.middle().y;
    }
}

Doorway doorwayNear(Vec point)
{
    const Cell cell = innerCellNear(point);
    return {cell, directionOf(point - cell.centre())};
}

Direction directionOf(Vec vector)
{
    if (std::abs(vector.x) >= std::abs(vector.y)) {
        return vector.x < 0 ? Direction::Left : Direction::Right;
    }
    return vector.y < 0 ? Direction::Up : Direction::Down;
}

std::optional<std::size_t> directionIndexOf(const Placement& object)
{
    if (object.type == ObjectType::OneWay || object.type == ObjectType::Thwump) {
        return 2;
    }
    return object.type == ObjectType::Drone ? std::optional<std::size_t>(5) : std::nullopt;
}

bool hasSwitch(const Placement& object)
{
    return object.type == ObjectType::Exit || (object.type == ObjectType::Door && (object.flag(3) || object.flag(6)));
}

Vec positionOf(const Placement& object, bool isSwitch)
{
    const Vec written = object.position();
    if (object.type == ObjectType::Exit && isSwitch) {
        return {object.values[2], object.values[3]};
    }
    if (object.type == ObjectType::Door && !isSwitch) {
        return doorwayOf(object).middle();
    }
    if (object.type == ObjectType::Drone && isOnMap(written)) {
        return cellOf(written).centre();
    }
    if (object.type == ObjectType::FloorGuard && isOnMap(written)) {
        return {written.x, cellOf(written).centre().y + guardDrop};
    }
    return written;
}

Vec positionOf(const Level& level, Part part)
{
    return positionOf(level.objects.at(part.object), part.isSwitch);
}

void shift(Placement& object, bool isSwitch, Vec by)
{
    if (object.type != ObjectType::Door || isSwitch) {
        const std::size_t first = object.type == ObjectType::Exit && isSwitch ? 2 : 0;
        shiftCoordinate(object.values.at(first), by.x, columns);
        shiftCoordinate(object.values.at(first + 1), by.y, rows);
        return;
    }
    const Doorway doorway = doorwayOf(object);
    if (const Cell cell = innerCellNear(doorway.cell.centre() + by); cell != doorway.cell && by != Vec()) {
        setDoorway(object, {cell, doorway.side});
    }
}

Vec snapped(const Placement& object, bool isSwitch, Vec point, int grid)
{
    const Vec centre = innerCellNear(point).centre();
    if (object.type == ObjectType::Door && !isSwitch) {
        const Vec outward = vectorOf(doorwayOf(object).side) * (cellSize / 2.0);
        return innerCellNear(point - outward).centre() + outward;
    }
    const auto along = [grid](double value, int cells) {
        return std::clamp<double>(std::round(value / grid) * grid, cellSize, (cells - 1) * cellSize);
    };
    const bool isCentred = grid >= cellSize || object.type == ObjectType::Drone;
    const Vec place = isCentred ? centre : Vec{along(point.x, columns), along(point.y, rows)};
    return object.type == ObjectType::FloorGuard ? Vec{place.x, centre.y + guardDrop} : place;
}

Cell innerCellNear(Vec point)
{
    const Cell cell = cellOf(point);
    return {std::clamp(cell.column, innerCells.left(), innerCells.right()),
            std::clamp(cell.row, innerCells.top(), innerCells.bottom())};
}

QRect cellsBetween(Vec corner, Vec opposite)
{
    const Cell first = innerCellNear(corner);
    const Cell last = innerCellNear(opposite);
    return QRect::span({first.column, first.row}, {last.column, last.row});
}

QRectF boundsOf(const QRect& cells)
{
    return QRect(cells.topLeft() * cellSize, cells.size() * cellSize);
}

std::vector<Part> partsWithin(const Level& level, const QRectF& box)
{
    std::vector<Part> parts;
    for (std::size_t index = 0; index < level.objects.size(); ++index) {
        for (const bool isSwitch : {false, true}) {
            const Placement& object = level.objects[index];
            const Vec at = positionOf(object, isSwitch);
            if ((!isSwitch || hasSwitch(object)) && isOnMap(at) && at.x >= box.left() && at.x <= box.right() &&
                at.y >= box.top() && at.y <= box.bottom()) {
                parts.push_back({index, isSwitch});
            }
        }
    }
    return parts;
}

std::optional<Part> partAt(const Level& level, Vec point, double reach)
{
    std::optional<Part> nearest;
    for (const Part part : partsWithin(level, {point.x - reach, point.y - reach, 2 * reach, 2 * reach})) {
        if (const double distance = length(positionOf(level, part) - point); distance <= reach) {
            nearest = part;
            reach = distance;
        }
    }
    return nearest;
}

LevelSelection wholeLevel(const Level& level)
{
    return {partsWithin(level, boundsOf(allCells)), innerCells};
}

} // namespace footwork::demo
