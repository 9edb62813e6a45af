#pragma once

#include "core/demo/tile.h"
#include "core/text/diagnostic.h"

namespace footwork::demo {

/// The values are the game's type numbers.
enum class ObjectType : std::uint8_t {
    Gold,
    BounceBlock,
    LaunchPad,
    GaussTurret,
    FloorGuard,
    Ninja,
    Drone,
    OneWay,
    Thwump,
    Door,
    RocketLauncher,
    Exit,
    Mine
};

/// Limits that bound the time and memory of a frame. Gold, mines, pads, one-ways and exits never move or change.
constexpr std::size_t mostObjects = 20'000;
constexpr std::size_t mostActors = 2'000;

QString describeObjectLimits();
/// How many values the game requires of an object.
std::size_t valueCountOf(ObjectType type);

/// An object as the level lists it.
struct Placement {
    ObjectType type = ObjectType::Gold;
    /// In the level's order, starting with x and y. Any may be NaN.
    std::array<double, 9> values{};
    /// Where it was read from.
    Span source;

    Vec position() const { return {values[0], values[1]}; }
    bool flag(std::size_t index) const { return values.at(index) != 0 && !std::isnan(values.at(index)); }
    /// The value, if it is a whole number from 0 and below `limit`.
    std::optional<int> code(std::size_t index, int limit) const;
    std::optional<Direction> direction(std::size_t index) const;
    /// Of a door: the cell on whose right or bottom side it lies.
    Cell doorCell() const;
    /// Whether it has a state of its own in play.
    bool isActor() const;
};

struct Level {
    Tiles tiles;
    /// Those that take part. Their order affects play.
    std::vector<Placement> objects;
};

/// A level as read. Spans and problems are positions in the whole text that was given.
struct LevelText {
    /// Empty when there is an error.
    std::optional<Level> level;
    Span tiles;
    Span objects;
    /// NReality's fields, from the second `|`.
    Span extras;
    std::vector<Diagnostic> problems;
};

/// Reads `tiles|objects` from a part of the text.
LevelText readLevel(std::string_view text, Span part);
inline LevelText readLevel(std::string_view text)
{
    return readLevel(text, {0, text.size()});
}

} // namespace footwork::demo
