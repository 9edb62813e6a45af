#include "core/demo/search/distance_field.h"

#include <numbers>
#include <queue>

namespace footwork::demo {

namespace {

constexpr std::array<Vec, 8> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
/// Of a full jump from level ground, in pixels.
constexpr float jumpHeight = 78;

std::size_t moved(std::size_t index, Vec step)
{
    return index + static_cast<std::size_t>(static_cast<std::ptrdiff_t>(step.x * lattice::height + step.y));
}

/// Dijkstra's search from every point that has a value. `cost` takes a point and the number of a step away from it.
template <class Cost>
void spread(std::vector<float>& values, const std::bitset<lattice::size>& isOpen, Cost cost)
{
    using Entry = std::pair<float, std::size_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    for (std::size_t index = 0; index < lattice::size; ++index) {
        if (isOpen[index] && values[index] < DistanceField::unreachable) {
            queue.emplace(values[index], index);
        } else {
            values[index] = DistanceField::unreachable;
        }
    }
    while (!queue.empty()) {
        const auto [value, index] = queue.top();
        queue.pop();
        for (std::size_t step = 0; step < steps.size() && value == values[index]; ++step) {
            const std::size_t next = moved(index, steps[step]);
            if (const float reached = value + cost(index, step); isOpen[next] && reached < values[next]) {
                values[next] = reached;
                queue.emplace(reached, next);
            }
        }
    }
}

/// A little less than the ninja's radius, since it may pass between the points.
bool hasRoom(const Tiles& tiles, Vec position)
{
    return isOnMap(position) && !tiles.isSolid(position) &&
           std::ranges::none_of(steps, [&](Vec step) { return tiles.isSolid(position + unit(step) * 8); });
}

/// The three points along a door, or along the face of a platform.
std::array<std::size_t, 3> pointsAcross(Vec middle, Vec normal)
{
    const Vec half = across(normal) * lattice::spacing;
    return {lattice::indexOf(middle - half), lattice::indexOf(middle), lattice::indexOf(middle + half)};
}

} // namespace

float DistanceField::at(Vec position) const
{
    constexpr double half = lattice::spacing / 2.0;
    float least = unreachable;
    for (const Vec corner : {Vec{-half, -half}, Vec{half, -half}, Vec{-half, half}, Vec{half, half}}) {
        const std::size_t index = lattice::indexOf(position + corner);
        least = std::min(least, m_distances[index] + static_cast<float>(length(lattice::positionOf(index) - position)));
    }
    return least;
}

Ways::Ways(const Tiles& tiles, const std::vector<ObjectView>& objects)
{
    for (std::size_t index = 0; index < lattice::size; ++index) {
        m_isOpen[index] = hasRoom(tiles, lattice::positionOf(index));
    }
    for (const ObjectView& object : objects) {
        if (object.kind == Kind::Mine) {
            lattice::forEachNear(object.position, 13, [this](std::size_t index) { m_isMined[index] = true; });
        } else if (object.kind == Kind::OneWay) {
            addOneWay(object);
        }
    }
    findHeights(tiles, objects);
}

void Ways::addOneWay(const ObjectView& platform)
{
    for (const std::size_t index : pointsAcross(platform.position + platform.direction * 12, platform.direction)) {
        for (std::size_t step = 0; step < steps.size(); ++step) {
            if (dot(steps[step], platform.direction) > 0) {
                m_barred[index] |= static_cast<std::uint8_t>(1U << step);
            }
        }
    }
}

void Ways::findHeights(const Tiles& tiles, const std::vector<ObjectView>& objects)
{
    m_heights.assign(lattice::size, DistanceField::unreachable);
    for (std::size_t index = 0; index < lattice::size; ++index) {
        const auto isSolid = [&](Vec offset) { return tiles.isSolid(lattice::positionOf(index) + offset); };
        if (isSolid({0, 18})) {
            m_heights[index] = 0;
        } else if (isSolid({-14, 0}) || isSolid({14, 0})) {
            m_heights[index] = jumpHeight / 3;
        }
    }
    for (const ObjectView& object : objects) {
        constexpr std::array footholds{Kind::BounceBlock, Kind::OneWay,   Kind::Thwump,
                                       Kind::LaunchPad,   Kind::TrapDoor, Kind::LockedDoor};
        if (std::ranges::find(footholds, object.kind) != footholds.end()) {
            const float height = object.kind == Kind::LaunchPad && object.direction.y < 0 ? -2 * jumpHeight : 0;
            lattice::forEachNear(object.position, 25,
                                 [&](std::size_t index) { m_heights[index] = std::min(m_heights[index], height); });
        }
    }
    spread(m_heights, m_isOpen, [](std::size_t /*from*/, std::size_t step) {
        return static_cast<float>(lattice::spacing * (std::abs(steps[step].y) + 0.4 * std::abs(steps[step].x)));
    });
}

DistanceField Ways::toward(const std::vector<Target>& targets, const std::vector<ObjectView>& objects,
                           float flight) const
{
    std::bitset<lattice::size> isOpen = m_isOpen;
    for (const ObjectView& object : objects) {
        if ((object.kind == Kind::LockedDoor || object.kind == Kind::TrapDoor) && object.phase != Phase::Open) {
            for (const std::size_t index : pointsAcross(object.position, object.direction)) {
                isOpen[index] = false;
            }
        }
    }
    std::vector<float> distances(lattice::size, DistanceField::unreachable);
    for (const Target& target : targets) {
        lattice::forEachNear(target.position, 19, [&](std::size_t index) {
            const auto away = static_cast<float>(length(lattice::positionOf(index) - target.position));
            distances[index] = std::min(distances[index], target.handicap + away);
        });
    }
    // The search runs from the targets, so the ninja takes each step the other way.
    spread(distances, isOpen, [&](std::size_t to, std::size_t step) {
        if ((m_barred[to] & (1U << step)) != 0) {
            return DistanceField::unreachable;
        }
        const Vec back = steps[step];
        float effort = back.y > 0 ? 1.5F : 1;
        if (m_heights[to] > jumpHeight && back.y >= 0) {
            effort = back.y > 0 ? flight : std::sqrt(flight);
        }
        return (m_isMined[to] ? effort + 15 : effort) * lattice::spacing *
               (step < 4 ? 1 : std::numbers::sqrt2_v<float>);
    });
    return DistanceField(std::move(distances));
}

} // namespace footwork::demo
