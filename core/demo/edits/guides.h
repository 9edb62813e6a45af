#pragma once

#include "core/demo/run.h"

// What a level maker needs to see, and the game does not draw.
namespace footwork::demo {

/// A step from a cell to its neighbour.
struct Leg {
    Cell from;
    Cell to;

    friend bool operator==(Leg, Leg) = default;
};

/// Works out routes and sight with the game's own rules, and the doors as they start.
class Survey {
public:
    explicit Survey(const Level& level);
    ~Survey();

    /// Every step that a drone will ever take while nothing distracts it, each once and in order. Empty for others.
    std::vector<Leg> routeOf(const Placement& object) const;
    /// The outline of what a turret, launcher, laser or chaingun sees from its starting place. Empty for others.
    std::vector<Vec> sightOf(const Placement& object) const;

private:
    struct Parts;
    std::unique_ptr<Parts> m_parts;
};

/// The nearest whole pixel, a few from the point at most, at which a ninja would be clear of the tiles.
std::optional<Vec> roomForNinja(const Tiles& tiles, Vec point);

/// The first frame on which the ninja is elsewhere, or one run ends otherwise. Failing that, when the runs end with
/// different gold, the first on which only one takes a piece.
std::optional<Frame> firstDifference(const Run& before, const Run& after);

} // namespace footwork::demo
