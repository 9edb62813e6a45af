#include "core/demo/edits/guides.h"

#include "core/demo/edits/parts.h"
#include "core/demo/simulation/objects/door.h"
#include "core/demo/simulation/objects/patrol.h"
#include "core/demo/simulation/ray.h"

#include <numbers>

namespace footwork::demo {
namespace {

/// Half a pixel apart at a hundred pixels.
constexpr int sightRays = 1256;

Vec headingAt(double turns)
{
    return {std::cos(2 * std::numbers::pi * turns), std::sin(2 * std::numbers::pi * turns)};
}

bool hasEyes(const Placement& object)
{
    return object.type == ObjectType::GaussTurret || object.type == ObjectType::RocketLauncher ||
           (object.type == ObjectType::Drone && object.code(4, 3).value_or(0) > 0);
}

bool isClearOf(const Tiles& tiles, Vec centre)
{
    constexpr int probes = 32;
    for (int probe = 0; probe < probes; ++probe) {
        if (tiles.isSolid(centre + headingAt(static_cast<double>(probe) / probes) * (ninjaRadius + 0.5))) {
            return false;
        }
    }
    return isOnMap(centre);
}

std::vector<Frame> goldFrames(const Run& run)
{
    std::vector<Frame> frames;
    for (const Event& event : run.events()) {
        if (event.type == Event::Type::Gold) {
            frames.push_back(event.frame);
        }
    }
    frames.push_back(run.verdict().frame);
    return frames;
}

} // namespace

struct Survey::Parts {
    explicit Parts(const Level& level) : map(level.tiles), world(map, level.objects.size()) {}

    Map map;
    World world;
};

Survey::Survey(const Level& level) : m_parts(std::make_unique<Parts>(level))
{
    Id id = 0;
    for (const Placement& object : level.objects) {
        if (object.type == ObjectType::Door) {
            // A door sets its edges as it is made.
            const bool startsOpen = object.flag(3) && !object.flag(6);
            const Door door(m_parts->world, id++, m_parts->map, startsOpen ? Kind::TrapDoor : Kind::LockedDoor,
                            object.doorCell(), object.values[2] == 1 ? Direction::Down : Direction::Right,
                            object.position());
        }
    }
}

Survey::~Survey() = default;

std::vector<Leg> Survey::routeOf(const Placement& object) const
{
    const std::optional<int> path = object.code(2, 6);
    if (object.type != ObjectType::Drone || !path || !isOnMap(object.position())) {
        return {};
    }
    // A quasi-random drone counts its steps, so its route depends on its speed. These are by weapon.
    constexpr std::array speeds{2.0, 0.5, 0.75, 1.0};
    const double speed = Patrol::baseSpeed * speeds.at(static_cast<std::size_t>(object.code(4, 3).value_or(3)));
    Patrol patrol(object.position(), static_cast<DronePath>(*path), object.direction(5));
    std::vector<Leg> legs;
    std::vector<std::uint8_t> crossings(cellCount * 4);
    Cell cell = cellOf(patrol.position());
    // It has stopped for good when it takes longer over one cell than the slowest drone would.
    for (int waited = 0; waited < 100; ++waited) {
        patrol.advance(m_parts->world, speed);
        if (const Cell next = cellOf(patrol.position()); next != cell && next.onMap()) {
            const auto way = static_cast<std::size_t>(directionOf(next.centre() - cell.centre()));
            const int times = ++crossings[cell.index() * 4 + way];
            if (times == 3) {
                break; // a drone remembers one bit, so by now it is repeating itself
            }
            if (times == 1) {
                legs.push_back({cell, next});
            }
            cell = next;
            waited = 0;
        }
    }
    return legs;
}

std::vector<Vec> Survey::sightOf(const Placement& object) const
{
    const Vec eye = positionOf(object);
    std::vector<Vec> outline;
    for (int ray = 0; ray < sightRays && hasEyes(object) && isOnMap(eye); ++ray) {
        const Vec along = headingAt((ray + 0.5) / sightRays);
        const Vec stop = castRay(m_parts->world.terrain, eye, eye + along).value_or(eye);
        const Vec end = dot(stop - eye, along) > 0 ? stop : eye;
        // Along a straight wall only the ends are needed.
        if (const std::size_t count = outline.size();
            count >= 2 &&
            std::abs(dot(across(outline[count - 1] - outline[count - 2]), end - outline[count - 1])) < 1e-6) {
            outline.pop_back();
        }
        outline.push_back(end);
    }
    return outline;
}

std::optional<Vec> roomForNinja(const Tiles& tiles, Vec point)
{
    constexpr int farthest = 16;
    std::optional<Vec> nearest;
    for (int right = -farthest; right <= farthest; ++right) {
        for (int down = -farthest; down <= farthest; ++down) {
            const Vec place{std::round(point.x) + right, std::round(point.y) + down};
            if ((!nearest || squared(place - point) < squared(*nearest - point)) && isClearOf(tiles, place)) {
                nearest = place;
            }
        }
    }
    return nearest;
}

std::optional<Frame> firstDifference(const Run& before, const Run& after)
{
    const auto [old, now] = std::ranges::mismatch(before.path(), after.path(), {}, &Ninja::position, &Ninja::position);
    if (old != before.path().end() && now != after.path().end()) {
        return Frame(static_cast<int>(old - before.path().begin()));
    }
    const Verdict& was = before.verdict();
    const Verdict& is = after.verdict();
    if (was.frame != is.frame || was.outcome != is.outcome || was.cause != is.cause) {
        return std::min(was.frame, is.frame);
    }
    if (was.gold == is.gold) {
        return {};
    }
    const std::vector<Frame> oldGold = goldFrames(before);
    const std::vector<Frame> newGold = goldFrames(after);
    const auto [taken, takenNow] = std::ranges::mismatch(oldGold, newGold);
    return taken == oldGold.end() || takenNow == newGold.end() ? is.frame : std::min(*taken, *takenNow);
}

} // namespace footwork::demo
