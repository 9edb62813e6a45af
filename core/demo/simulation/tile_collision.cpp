#include "core/demo/simulation/tile_collision.h"

namespace footwork::demo {

namespace {

/// Unlike an object's push, a long one crushes. So does one with no direction, whose length is NaN.
void pushOut(World& world, Vec normal, double depth)
{
    const Vec displacement = normal * depth;
    if (squared(displacement) <= 80) {
        world.push(displacement, normal);
    } else {
        world.kill(Cause::Crushed);
    }
}

void keepAwayFrom(World& world, Vec point, double reach = ninjaRadius)
{
    const Vec away = world.ninja.position - point;
    const double distance = length(away);
    if (reach - distance > 0) {
        pushOut(world, away / distance, reach - distance);
    }
}

/// The ninja against the tile of one cell. `back` is the direction from that cell to the ninja's.
class TileContact {
public:
    TileContact(World& world, Cell cell)
        : m_world(world), m_tile(world.terrain.tiles().at(cell)), m_centre(cell.centre()), m_ninja(world.ninja.position)
    {
    }

    /// The brackets differ between shapes as the game's do.
    void fromInside() const
    {
        const Vec radius = m_tile.normal * ninjaRadius;
        switch (m_tile.shape) {
        case Shape::Empty:
            return;
        case Shape::Full:
            m_world.kill(Cause::Crushed);
            return;
        case Shape::Half:
        case Shape::Diagonal:
            plane((m_ninja - radius) - m_centre);
            return;
        case Shape::ThickGentle:
            plane((m_ninja - radius) - a());
            return;
        case Shape::ThickSteep:
            plane((m_ninja - radius) - b());
            return;
        case Shape::ThinGentle:
            along(a()) > 0 ? point(a()) : plane((m_ninja - a()) - radius);
            return;
        case Shape::ThinSteep:
            along(b()) < 0 ? point(b()) : plane((m_ninja - b()) - radius);
            return;
        case Shape::Bowl:
            hollow();
            return;
        case Shape::Dome:
            bulge();
            return;
        }
    }

    /// From above, below or beside. Returns true, and leaves the push to the caller, where the tile acts as a wall.
    bool fromNeighbour(Vec back) const
    {
        switch (m_tile.shape) {
        case Shape::Empty:
        case Shape::Full:
            return false;
        case Shape::Half:
            return halfFrom(back);
        case Shape::Dome:
            bulge();
            return false;
        case Shape::Bowl:
            point(back.x == 0 ? a() : b());
            return false;
        default:
            return back.x == 0 ? slopeVertically(back.y == m_tile.facing.y) : slopeSideways(back.x == m_tile.facing.x);
        }
    }

    void fromCorner(Vec back) const
    {
        const Shape shape = m_tile.shape;
        const bool inFront = back == m_tile.facing;
        const bool open = shape == Shape::Empty || (inFront && (shape == Shape::Diagonal || shape == Shape::Bowl)) ||
                          (shape == Shape::ThinGentle && back.y == m_tile.facing.y) ||
                          (shape == Shape::ThinSteep && back.x == m_tile.facing.x) ||
                          (shape == Shape::Half && dot(back, m_tile.facing) > 0);
        if (open) {
            return;
        }
        if (inFront) { // a dome or a thick slope
            fromInside();
        } else {
            point(m_centre + back * 12);
        }
    }

private:
    Vec a() const { return m_centre + m_tile.a; }
    Vec b() const { return m_centre + m_tile.b; }

    /// How far the ninja is along the slope from one of its ends, toward A.
    double along(Vec end) const
    {
        return dot(m_ninja - end, across(m_tile.normal)) * m_tile.facing.x * m_tile.facing.y;
    }

    void point(Vec where) const { keepAwayFrom(m_world, where); }
    void bulge() const { keepAwayFrom(m_world, m_centre - m_tile.facing * 12, cellSize + ninjaRadius); }
    void endA() const { along(a()) > 0 ? point(a()) : line(a()); }
    void endB() const { along(b()) < 0 ? point(b()) : line(b()); }

    void line(Vec through) const
    {
        if (const double depth = ninjaRadius - std::abs(dot(m_ninja - through, m_tile.normal)); depth > 0) {
            pushOut(m_world, m_tile.normal, depth);
        }
    }

    void plane(Vec deepest) const
    {
        if (const double height = dot(deepest, m_tile.normal); height < 0) {
            pushOut(m_world, m_tile.normal, -height);
        }
    }

    void hollow() const
    {
        const Vec inward = (m_centre + m_tile.facing * 12) - m_ninja;
        if (const double depth = (length(inward) + ninjaRadius) - cellSize; depth > 0) {
            pushOut(m_world, unit(inward), depth);
        }
    }

    bool halfFrom(Vec back) const
    {
        if (back == m_tile.facing) {
            return false;
        }
        if (dot(m_ninja - m_centre, m_tile.facing) < 0) {
            return true;
        }
        point(m_centre + back * 12);
        return false;
    }

    bool slopeVertically(bool inFront) const
    {
        const bool deep = (m_ninja.x - m_centre.x) * m_tile.facing.x < 0;
        if (deep && (!inFront || m_tile.shape == Shape::ThickSteep)) {
            return true;
        }
        if (!inFront) { // only a thin steep slope is open from behind
            point(b());
        } else if (m_tile.shape != Shape::ThinGentle) {
            endA();
        }
        return false;
    }

    bool slopeSideways(bool inFront) const
    {
        const bool low = (m_ninja.y - m_centre.y) * m_tile.facing.y < 0;
        if (low && (!inFront || m_tile.shape == Shape::ThickGentle)) {
            return true;
        }
        if (!inFront) { // only a thin gentle slope is open from behind
            point(a());
        } else if (m_tile.shape != Shape::ThinSteep) {
            endB();
        }
        return false;
    }

    World& m_world;
    const Tile& m_tile;
    Vec m_centre;
    Vec m_ninja;
};

/// Collides with the neighbour that the ninja reaches into, `offset` being its distance from home's centre that way.
/// Returns whether it does reach in and met no wall, so that the corner still matters.
inline bool reachInto(World& world, Cell home, Direction direction, double offset)
{
    const double depth = (std::abs(offset) + ninjaRadius) - 12;
    const Edge edge = world.terrain.edge(home, direction);
    if (edge == Edge::Clear || depth <= 0) { // the edge first, since that branch is easier to predict
        return depth > 0;
    }
    const Vec back = vectorOf(turned(direction, 2));
    if (edge == Edge::Shaped && !TileContact(world, home.toward(direction)).fromNeighbour(back)) {
        return true;
    }
    pushOut(world, back, depth);
    return false;
}

} // namespace

void collideWithTiles(World& world)
{
    const Vec& position = world.ninja.position; // each stage sees it as the one before left it
    if (!isOnMap(position)) {
        return;
    }
    const Cell home = cellOnMap(position);
    const Vec centre = home.centre();
    if (world.terrain.tiles().number(home) != 0) {
        TileContact(world, home).fromInside();
    }

    const Direction vertical = position.y < centre.y ? Direction::Up : Direction::Down;
    const bool reachesVertically = reachInto(world, home, vertical, position.y - centre.y);
    const Direction sideways = position.x < centre.x ? Direction::Left : Direction::Right;
    const bool reachesSideways = reachInto(world, home, sideways, position.x - centre.x);

    const Edge first = world.terrain.edge(home.toward(vertical), sideways);
    const Edge second = world.terrain.edge(home.toward(sideways), vertical);
    if ((first == Edge::Clear && second == Edge::Clear) || !reachesVertically || !reachesSideways) {
        return;
    }
    const Vec outward = vectorOf(vertical) + vectorOf(sideways);
    if (first == Edge::Wall || second == Edge::Wall) {
        keepAwayFrom(world, centre + outward * 12);
    } else {
        TileContact(world, home.toward(vertical).toward(sideways)).fromCorner(outward * -1);
    }
}

} // namespace footwork::demo
