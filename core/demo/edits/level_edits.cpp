#include "core/demo/edits/level_edits.h"

#include "core/text/text.h"

#include <numbers>
#include <ranges>

namespace footwork::demo {
namespace {

/// As the game's own editor writes it.
constexpr double diagonalPad = 0.707106781186547;

Vec turned(Vec v, Turn how)
{
    const std::array results{across(v), across(v) * -1, Vec{-v.x, v.y}, Vec{v.x, -v.y}};
    return results.at(static_cast<std::size_t>(how));
}

bool isQuarter(Turn how)
{
    return how == Turn::Clockwise || how == Turn::Anticlockwise;
}

Vec vecOf(QPointF point)
{
    return {point.x(), point.y()};
}

bool isDoorway(const Placement& object, Part part)
{
    return object.type == ObjectType::Door && !part.isSwitch;
}

/// Its cells, or else the box around its parts. A door counts as the centre of its cell.
QRectF extentOf(const Level& level, const LevelSelection& selection)
{
    if (!selection.cells.isEmpty() || selection.parts.empty()) {
        return boundsOf(selection.cells);
    }
    Vec low{columns * cellSize, rows * cellSize};
    Vec high;
    for (const Part part : selection.parts) {
        const Placement& object = level.objects[part.object];
        const Vec at = isDoorway(object, part) ? doorwayOf(object).cell.centre() : positionOf(level, part);
        low = {std::min(low.x, at.x), std::min(low.y, at.y)};
        high = {std::max(high.x, at.x), std::max(high.y, at.y)};
    }
    return {QPointF(low.x, low.y), QPointF(high.x, high.y)};
}

/// The part of a move that keeps a box inside the border, or no further into it than it is.
Vec allowedMove(const QRectF& box, Vec by)
{
    const QRectF room = boundsOf(innerCells);
    return {std::clamp(by.x, std::min(room.left() - box.left(), 0.0), std::max(room.right() - box.right(), 0.0)),
            std::clamp(by.y, std::min(room.top() - box.top(), 0.0), std::max(room.bottom() - box.bottom(), 0.0))};
}

Vec roundedTo(Vec v, double step)
{
    return {std::round(v.x / step) * step, std::round(v.y / step) * step};
}

/// `map` takes a point to its new place.
template <class Map>
void moveTiles(Tiles& tiles, QRect& cells, Map map, std::optional<Turn> how)
{
    if (cells.isEmpty()) {
        return;
    }
    const Tiles before = tiles;
    fill(tiles, cells, 0);
    forEachCell(cells, [&](Cell cell) {
        tiles.set(cellOf(map(cell.centre())), how ? turnedTile(before.number(cell), *how) : before.number(cell));
    });
    cells =
        cellsBetween(map(Cell{cells.left(), cells.top()}.centre()), map(Cell{cells.right(), cells.bottom()}.centre()));
}

/// What to add after turning about the origin, for the box to end up about where it was.
Vec offsetAfter(const QRectF& box, Turn how, double step)
{
    const Vec corner = turned(vecOf(box.topLeft()), how);
    const Vec opposite = turned(vecOf(box.bottomRight()), how);
    const QRectF result = QRectF(QPointF(corner.x, corner.y), QPointF(opposite.x, opposite.y)).normalized();
    const QRectF room = boundsOf(innerCells);
    if (isQuarter(how) && (result.width() > room.width() || result.height() > room.height())) {
        throw Failure("no-room", Text::tr("Turned, the selection would be taller than the level."));
    }
    // Rounding toward zero is undone by the next turn, so four of them come back to the start.
    const Vec wanted = vecOf(box.center() - result.center());
    const Vec base = vecOf(box.topLeft() - result.topLeft());
    const Vec slack = wanted - base;
    Vec offset = base + Vec{std::trunc(slack.x / step), std::trunc(slack.y / step)} * step;
    if (isQuarter(how)) {
        const QRectF placed = result.translated(offset.x, offset.y);
        const auto inward = [step](double under, double over) {
            return (std::ceil(std::max(under, 0.0) / step) - std::ceil(std::max(over, 0.0) / step)) * step;
        };
        offset += {inward(room.left() - placed.left(), placed.right() - room.right()),
                   inward(room.top() - placed.top(), placed.bottom() - room.bottom())};
    }
    return offset;
}

} // namespace

void fill(Tiles& tiles, const QRect& cells, int tile)
{
    forEachCell(cells & innerCells, [&](Cell cell) { tiles.set(cell, tile); });
}

int turnedTile(int tile, Turn turn)
{
    const Tile& from = tileKinds.at(static_cast<std::size_t>(tile));
    constexpr std::array gentleAndSteep{std::pair(Shape::ThinGentle, Shape::ThinSteep),
                                        std::pair(Shape::ThickGentle, Shape::ThickSteep)};
    Shape shape = from.shape;
    for (const auto& [gentle, steep] : gentleAndSteep) {
        if (isQuarter(turn) && (from.shape == gentle || from.shape == steep)) {
            shape = from.shape == gentle ? steep : gentle;
        }
    }
    const auto isResult = [&](const Tile& to) { return to.shape == shape && to.facing == turned(from.facing, turn); };
    return static_cast<int>(std::ranges::find_if(tileKinds, isResult) - tileKinds.begin());
}

Placement placedAt(Placement object, Vec point, int grid)
{
    if (object.type == ObjectType::Door) {
        setDoorway(object, doorwayNear(point));
    } else {
        const Vec place = snapped(object, false, point, grid);
        object.values[0] = place.x;
        object.values[1] = place.y;
    }
    if (hasSwitch(object)) {
        const Vec inward{point.x < columns * cellSize / 2.0 ? 2.0 * cellSize : -2.0 * cellSize, 0};
        const Vec place = snapped(object, true, positionOf(object) + inward, grid);
        const std::size_t first = object.type == ObjectType::Exit ? 2 : 0;
        object.values.at(first) = place.x;
        object.values.at(first + 1) = place.y;
    }
    return object;
}

void aim(Placement& object, Vec toward)
{
    if (const std::optional<std::size_t> index = directionIndexOf(object)) {
        object.values.at(*index) = static_cast<int>(directionOf(toward));
    } else if (object.type == ObjectType::LaunchPad) {
        constexpr double eighth = std::numbers::pi / 4;
        const double angle = std::round(std::atan2(toward.y, toward.x) / eighth) * eighth;
        const Vec signs = roundedTo({std::cos(angle), std::sin(angle)}, 1);
        const double power = std::round(length({object.values[2], object.values[3]}) * 1e6) / 1e6;
        const double scale = (signs.x * signs.y != 0 ? diagonalPad : 1) * (power > 0 ? power : 1);
        object.values[2] = signs.x * scale;
        object.values[3] = signs.y * scale;
    }
}

void turnFacing(Placement& object, Turn how)
{
    if (object.type == ObjectType::LaunchPad) {
        const Vec normal = turned(Vec{object.values[2], object.values[3]}, how);
        object.values[2] = normal.x;
        object.values[3] = normal.y;
    }
    const std::optional<std::size_t> index = directionIndexOf(object);
    if (const std::optional<Direction> facing = index ? object.direction(*index) : std::nullopt) {
        aim(object, turned(vectorOf(*facing), how));
    }
    if (const std::optional<int> path = object.code(2, 4);
        path && object.type == ObjectType::Drone && !isQuarter(how)) {
        object.values[2] = *path ^ 1;
    }
}

void addObject(Level& level, Placement object)
{
    object.source = {};
    auto lastFirst = std::views::reverse(level.objects);
    const auto played = std::ranges::find(lastFirst, ObjectType::Ninja, &Placement::type);
    if (object.type == ObjectType::Ninja && played != lastFirst.end()) {
        played->values = object.values;
    } else {
        level.objects.push_back(object);
    }
}

bool keepsToCells(const Level& level, const LevelSelection& selection)
{
    return !selection.cells.isEmpty() || std::ranges::any_of(selection.parts, [&](Part part) {
        const Placement& object = level.objects[part.object];
        return isDoorway(object, part) || object.type == ObjectType::Drone;
    });
}

void erase(Level& level, LevelSelection& selection)
{
    fill(level.tiles, selection.cells, 0);
    auto ninjas = std::ranges::count(level.objects, ObjectType::Ninja, &Placement::type);
    std::vector<Placement> kept;
    for (std::size_t index = 0; index < level.objects.size(); ++index) {
        const bool isChosen = selection.has({index, false}) || selection.has({index, true});
        if (!isChosen || (level.objects[index].type == ObjectType::Ninja && --ninjas == 0)) {
            kept.push_back(level.objects[index]);
        }
    }
    level.objects = std::move(kept);
    selection = {};
}

void move(Level& level, LevelSelection& selection, Vec by)
{
    by = allowedMove(extentOf(level, selection), selection.cells.isEmpty() ? by : roundedTo(by, cellSize));
    for (const Part part : selection.parts) {
        shift(level.objects[part.object], part.isSwitch, by);
    }
    moveTiles(level.tiles, selection.cells, [by](Vec point) { return point + by; }, std::nullopt);
}

void turn(Level& level, LevelSelection& selection, Turn how)
{
    QRectF box = extentOf(level, selection);
    const bool isOnCells = keepsToCells(level, selection);
    if (isOnCells && selection.cells.isEmpty()) {
        box = boundsOf(QRectF(box.topLeft() / cellSize, box.bottomRight() / cellSize).toAlignedRect());
    }
    const Vec offset = offsetAfter(box, how, isOnCells ? cellSize : 6);
    const auto map = [&](Vec point) { return turned(point, how) + offset; };
    for (const Part part : selection.parts) {
        Placement& object = level.objects[part.object];
        if (isDoorway(object, part)) {
            const Doorway doorway = doorwayOf(object);
            setDoorway(object, {cellOf(map(doorway.cell.centre())), directionOf(turned(vectorOf(doorway.side), how))});
            continue;
        }
        const Vec position = positionOf(object, part.isSwitch);
        const Vec written = part.isSwitch ? position : object.position();
        // A drone written at the edge of its cell would otherwise come out in the next one.
        const Vec from = object.type == ObjectType::Drone ? position : written;
        shift(object, part.isSwitch, map(from) - written);
        if (!part.isSwitch) {
            turnFacing(object, how);
        }
    }
    moveTiles(level.tiles, selection.cells, map, how);
}

LevelClip clipOf(const Level& level, const LevelSelection& selection)
{
    LevelClip clip{{level.tiles}};
    for (const std::size_t index : selection.objects()) {
        if (level.objects.at(index).type != ObjectType::Ninja) {
            addObject(clip.level, level.objects[index]);
        }
    }
    clip.selection = {wholeLevel(clip.level).parts, selection.cells};
    return clip;
}

LevelClip centredOn(LevelClip clip, Vec point, int grid)
{
    const Vec by = point - vecOf(extentOf(clip.level, clip.selection).center());
    move(clip.level, clip.selection, roundedTo(by, keepsToCells(clip.level, clip.selection) ? cellSize : grid));
    return clip;
}

LevelSelection paste(Level& level, const LevelClip& clip)
{
    LevelSelection pasted = clip.selection;
    for (Part& part : pasted.parts) {
        part.object += level.objects.size();
    }
    level.objects.insert(level.objects.end(), clip.level.objects.begin(), clip.level.objects.end());
    forEachCell(pasted.cells, [&](Cell cell) { level.tiles.set(cell, clip.level.tiles.number(cell)); });
    return pasted;
}

} // namespace footwork::demo
