#include "core/demo/simulation/ray.h"

#include <limits>

namespace footwork::demo {

namespace {

struct Roots {
    double nearer;
    double farther;
};

/// Where a ray that starts `offset` from a circle's centre meets it.
std::optional<Roots> meetCircle(Vec offset, Vec direction, double radius)
{
    const double p = squared(direction);
    const double q = 2 * dot(direction, offset);
    const double discriminant = q * q - (4 * p) * (squared(offset) - radius * radius);
    if (!(discriminant >= 0)) {
        return {};
    }
    // The game multiplies by p where it should divide. It is 1 only to within rounding.
    const double root = std::sqrt(discriminant);
    return Roots{(-q - root) * (0.5 * p), (-q + root) * (0.5 * p)};
}

/// Against the surface from `middle - extent` to `middle + extent`, if the ray heads into it.
std::optional<Vec> meetSurface(Vec direction, Vec outward, Vec middle, Vec extent, Vec toMiddle)
{
    if (!(dot(outward, direction) < 0)) {
        return {};
    }
    const double u =
        (direction.y * toMiddle.x - direction.x * toMiddle.y) / (direction.x * extent.y - direction.y * extent.x);
    return std::abs(u) <= 1 ? std::optional(middle + extent * u) : std::nullopt;
}

/// Against a gentle or steep slope. A ray that enters through the solid part of a side stops at once.
std::optional<Vec> meetSlope(const Tile& tile, Vec centre, Vec entry, Vec direction)
{
    const auto [sx, sy] = tile.facing;
    const Vec g = centre - entry;
    const Vec gentle{-12 * sy, 6 * sx};
    const Vec steep{-6 * sy, 12 * sx};
    const auto meet = [&](bool atOnce, Vec middle, Vec extent, Vec toMiddle) {
        return atOnce ? entry : meetSurface(direction, tile.normal, centre + middle, extent, toMiddle);
    };
    switch (tile.shape) {
    case Shape::ThinGentle: {
        const double toEnd = (centre.x + tile.a.x) - entry.x;
        return meet(toEnd * sx >= 0 && g.y * sy >= 0, {0, -6 * sy}, gentle, {toEnd + 12 * sx, g.y - 6 * sy});
    }
    case Shape::ThickGentle:
        return meet(g.x * sx <= 0 && g.y * sy >= 0, {0, 6 * sy}, gentle, {g.x, g.y + 6 * sy});
    case Shape::ThinSteep: {
        const double toEnd = (centre.y + tile.b.y) - entry.y;
        return meet(g.x * sx >= 0 && toEnd * sy >= 0, {-6 * sx, 0}, steep, {g.x - 6 * sx, toEnd + 12 * sy});
    }
    default:
        return meet(g.x * sx >= 0 && g.y * sy <= 0, {6 * sx, 0}, steep, {g.x + 6 * sx, g.y});
    }
}

std::optional<Vec> meetTile(const Tile& tile, Vec centre, Vec entry, Vec direction)
{
    const Vec facing = tile.facing;
    const Vec g = centre - entry;
    switch (tile.shape) {
    case Shape::Empty:
    case Shape::Full:
        return {};
    case Shape::Diagonal:
        return meetSurface(direction, facing, centre, tile.b, g);
    case Shape::Half:
        return dot(g, facing) >= 0 ? entry : meetSurface(direction, facing, centre, Vec{facing.y, facing.x} * 12, g);
    case Shape::Dome: {
        // Even when the point is behind the entry, which blinds an enemy placed in a dome's cell.
        const auto roots = meetCircle(entry - (centre - facing * 12), direction, cellSize);
        return roots ? std::optional(entry + direction * roots->nearer) : std::nullopt;
    }
    case Shape::Bowl: {
        if (!meetSurface(direction, facing, centre, tile.b, g)) {
            return {};
        }
        const auto roots = meetCircle(facing * -12 - g, direction, cellSize);
        return roots ? std::optional(entry + direction * roots->farther) : std::nullopt;
    }
    default:
        return meetSlope(tile, centre, entry, direction);
    }
}

/// The cell boundaries that a ray crosses along one axis.
struct Crossings {
    Crossings(double origin, double centre, double direction, Direction forward)
        : heading(direction < 0 ? turned(forward, 2) : forward)
    {
        if (direction != 0) {
            next = ((direction > 0 ? centre + 12 : centre - 12) - origin) / direction;
            stride = cellSize / std::abs(direction);
        }
    }

    Direction heading;
    double next = 1e8;
    double stride = 0;
};

/// Gives up on cells that the ray enters beyond `range`.
std::optional<Vec> walk(const Terrain& terrain, Vec origin, Vec direction, double range)
{
    Cell cell = cellOf(origin);
    if (const auto stop = meetTile(terrain.tiles().at(cell), cell.centre(), origin, direction)) {
        return stop;
    }
    Crossings x(origin.x, cell.centre().x, direction.x, Direction::Right);
    Crossings y(origin.y, cell.centre().y, direction.y, Direction::Down);
    while (cell.onMap()) {
        const bool sideways = x.next < y.next;
        const double distance = sideways ? x.next : y.next;
        const Direction heading = sideways ? x.heading : y.heading;
        if (!(distance <= range)) {
            break;
        }
        const Edge edge = terrain.edge(cell, heading);
        cell = cell.toward(heading);
        if (edge != Edge::Clear) {
            const Vec entry = origin + direction * distance;
            if (edge == Edge::Wall) {
                return entry;
            }
            if (const auto stop = meetTile(terrain.tiles().at(cell), cell.centre(), entry, direction)) {
                return stop;
            }
        }
        x.next += sideways ? x.stride : 0;
        y.next += sideways ? 0 : y.stride;
    }
    return {};
}

} // namespace

std::optional<Vec> castRay(const Terrain& terrain, Vec origin, Vec through)
{
    if (origin == through) {
        return {};
    }
    return walk(terrain, origin, unit(through - origin), std::numeric_limits<double>::infinity());
}

std::optional<Vec> strikeNinja(const World& world, Vec origin, Vec through)
{
    const Vec direction = unit(through - origin); // NaN for no ray, which meets no circle
    const auto roots = meetCircle(origin - world.ninja.position, direction, ninjaRadius);
    if (!roots || roots->farther < 0) {
        return {};
    }
    const double distance = roots->nearer >= 0 ? roots->nearer : roots->farther;
    const Vec strike = origin + direction * distance;
    // A dome can stop a ray behind the point of entry, but by no more than its radius and its cell's diagonal.
    constexpr double farthestBehind = 64;
    const auto stop = walk(world.terrain, origin, direction, distance + farthestBehind);
    if (stop && dot(origin - strike, direction) < dot(origin - *stop, direction)) {
        return {};
    }
    return strike;
}

void shoot(World& world, Vec origin, Vec through, Cause weapon)
{
    if (const auto strike = strikeNinja(world, origin, through)) {
        world.report(Event::Type::Shot, origin, weapon, *strike);
        world.kill(weapon);
    } else if (world.events) {
        world.report(Event::Type::Shot, origin, weapon, castRay(world.terrain, origin, through).value_or(through));
    }
}

} // namespace footwork::demo
