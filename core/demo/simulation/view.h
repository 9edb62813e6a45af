#pragma once

#include "core/demo/input.h"
#include "core/demo/vec.h"

#include <optional>

// What the simulation shows of itself.
namespace footwork::demo {

constexpr double ninjaRadius = 10;

enum class Mode : std::uint8_t { Standing, Running, Skidding, Jumping, Falling, Sliding };

struct Ninja {
    Vec position;
    Vec previous;
    /// The normal of the floor last stood on.
    Vec floor;
    /// 1 for a wall on the left and -1 for one on the right. It is kept after the wall is left.
    double wallSide = 0;
    int jumpAge = 0;
    Mode mode = Mode::Standing;
    bool airborne = true;
    /// -1 or 1: the way last steered. For drawing only.
    std::int8_t facing = 1;

    /// In pixels a frame. The game stores none, so whatever moves the ninja also changes it.
    Vec velocity() const { return position - previous; }
    /// Where enemies expect it in the next frame.
    Vec predicted() const { return position * 2 - previous; }
    friend bool operator==(const Ninja&, const Ninja&) = default;
};

enum class Kind : std::uint8_t {
    Gold,
    Mine,
    ExitDoor,
    ExitSwitch,
    LaunchPad,
    OneWay,
    BounceBlock,
    PlainDoor,
    LockedDoor,
    TrapDoor,
    Thwump,
    FloorGuard,
    ZapDrone,
    SeekerDrone,
    LaserDrone,
    ChaingunDrone,
    UnarmedDrone,
    GaussTurret,
    RocketLauncher
};

enum class Phase : std::uint8_t {
    Idle,     ///< Waiting or patrolling; a closed door or exit.
    Taken,    ///< Collected gold; a pressed exit switch.
    Open,     ///< A door or an exit.
    Active,   ///< An awake block, a charging guard, a striking thwump, a chasing seeker, a tracking turret.
    Charging, ///< About to fire.
    Firing,   ///< A beam, a burst, or a rocket in flight.
    Cooling   ///< After firing; a returning thwump.
};

struct ObjectView {
    Kind kind = Kind::Gold;
    /// For a door, the middle of the cell side that it closes.
    Vec position;
    /// Of the hitbox; half the side of a block, thwump, one-way or door.
    double radius = 0;
    Phase phase = Phase::Idle;
    /// A heading; the normal of a pad, one-way or door; a thwump's live face; a rocket's heading.
    Vec direction;
    /// A door's switch, the end of a laser's beam, a turret's aim, or a rocket in flight.
    std::optional<Vec> target;
    /// Its index in `Level::objects`.
    int placement = 0;

    friend bool operator==(const ObjectView&, const ObjectView&) = default;
};

enum class Outcome : std::uint8_t { Unfinished, Finished, Dead };

enum class Cause : std::uint8_t {
    None,
    Crushed,
    HardLanding,
    Mine,
    Thwump,
    FloorGuard,
    ZapDrone,
    Rocket,
    Laser,
    Chaingun,
    Gauss
};

struct Event {
    enum class Type : std::uint8_t { Gold, ExitSwitch, DoorSwitch, Jump, Launch, Shot, Explosion, Death, Finish };

    Type type = Type::Gold;
    Frame frame;
    Vec position;
    /// Where a shot from `position` ends.
    Vec end;
    /// Of a death, or the weapon of a shot.
    Cause cause = Cause::None;

    friend bool operator==(const Event&, const Event&) = default;
};

/// How a run stands after a frame.
struct Verdict {
    Outcome outcome = Outcome::Unfinished;
    Cause cause = Cause::None;
    /// The last one simulated, or -1 before the first.
    Frame frame{-1};
    int gold = 0;

    /// Frames left on the clock. Live play ends when none is; a demo plays on.
    int clock() const { return 3600 + 80 * gold - std::max(frame.value, 0); }
    Seconds score() const { return Seconds(static_cast<double>(clock()) / framesPerSecond); }
    Seconds time() const { return Seconds(static_cast<double>(std::max(frame.value, 0)) / framesPerSecond); }
    friend bool operator==(const Verdict&, const Verdict&) = default;
};

} // namespace footwork::demo
