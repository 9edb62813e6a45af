#pragma once

#include "core/demo/simulation/world.h"

namespace footwork::demo {

/// It is open once its switch has filed it.
class ExitDoor {
public:
    ExitDoor(World& /*world*/, Id /*id*/, Vec position) : m_position(position) {}

    void touch(World& world, Id /*id*/) const
    {
        if (world.ninjaWithin(m_position, radius + ninjaRadius)) {
            world.finish();
        }
    }

    ObjectView view(const World& world, Id id) const
    {
        return {Kind::ExitDoor, m_position, radius, world.cells.isFiled(id) ? Phase::Open : Phase::Idle};
    }

private:
    static constexpr double radius = 12;
    Vec m_position;
};

class ExitSwitch {
public:
    ExitSwitch(World& world, Id id, Vec position, Id door, Vec doorPosition)
        : m_position(position), m_doorPosition(doorPosition), m_door(door)
    {
        world.cells.file(id, position);
    }

    void touch(World& world, Id id) const
    {
        if (world.cells.isFiled(m_door) || !world.ninjaWithin(m_position, radius + ninjaRadius)) {
            return;
        }
        // Only the first switch of a run leaves its list. Later ones stay, and so hide nothing behind them.
        if (!world.exitSwitchTaken) {
            world.exitSwitchTaken = true;
            world.cells.remove(id);
        }
        world.cells.file(m_door, m_doorPosition);
        world.report(Event::Type::ExitSwitch, m_position);
    }

    ObjectView view(const World& world, Id /*id*/) const
    {
        return {Kind::ExitSwitch, m_position, radius, world.cells.isFiled(m_door) ? Phase::Taken : Phase::Idle};
    }

private:
    static constexpr double radius = 6;
    Vec m_position;
    Vec m_doorPosition;
    Id m_door;
};

} // namespace footwork::demo
