#pragma once

#include "core/demo/simulation/state.h"

#include <bitset>

namespace footwork::demo {

/// Points half a cell apart, so that one runs down the middle of every corridor.
namespace lattice {

constexpr int spacing = cellSize / 2;
constexpr int width = 2 * columns + 1;
constexpr int height = 2 * rows + 1;
constexpr std::size_t size = std::size_t{width} * height;

/// The nearest point inside the rim, wherever the position is.
inline std::size_t indexOf(Vec position)
{
    const auto along = [](double coordinate, int count) {
        return static_cast<std::size_t>(coordinate > spacing ? std::min(coordinate / spacing + 0.5, count - 2.0) : 1);
    };
    return along(position.x, width) * height + along(position.y, height);
}

inline Vec positionOf(std::size_t index)
{
    const std::size_t column = index / height;
    return Vec{static_cast<double>(column), static_cast<double>(index % height)} * spacing;
}

/// Calls `visit` with each point inside the rim that is within reach.
template <class Visit>
void forEachNear(Vec centre, double reach, Visit visit)
{
    const std::size_t first = indexOf(centre - Vec{reach, reach});
    const std::size_t last = indexOf(centre + Vec{reach, reach});
    for (std::size_t column = first / height; column <= last / height; ++column) {
        for (std::size_t row = first % height; row <= last % height; ++row) {
            if (const std::size_t index = column * height + row; within(positionOf(index), centre, reach)) {
                visit(index);
            }
        }
    }
}

} // namespace lattice

/// Somewhere to go.
struct Target {
    Vec position;
    /// The distance that is left on arrival.
    float handicap = 0;
};

/// For each point, about how far the nearest target is in pixels, with hard ways counted as longer.
class DistanceField {
public:
    static constexpr float unreachable = 1e5F;

    DistanceField() = default;
    explicit DistanceField(std::vector<float> distances) : m_distances(std::move(distances)) {}

    bool isEmpty() const { return m_distances.empty(); }
    float at(Vec position) const;

private:
    std::vector<float> m_distances;
};

/// A guess at where a ninja can go in a level. It only steers a search, and never rules a way out.
class Ways {
public:
    Ways(const Tiles& tiles, const std::vector<ObjectView>& objects);

    /// With the doors as they are among `objects`. `flight` is what a pixel of rising beyond any jump counts as.
    DistanceField toward(const std::vector<Target>& targets, const std::vector<ObjectView>& objects,
                         float flight) const;

private:
    void addOneWay(const ObjectView& platform);
    void findHeights(const Tiles& tiles, const std::vector<ObjectView>& objects);

    std::bitset<lattice::size> m_isOpen;
    std::bitset<lattice::size> m_isMined;
    /// A bit for each step by which a point cannot be entered.
    std::vector<std::uint8_t> m_barred = std::vector<std::uint8_t>(lattice::size);
    /// How high a jump it takes to get there, from the best foothold.
    std::vector<float> m_heights;
};

} // namespace footwork::demo
