#pragma once

#include "core/demo/simulation/world.h"

namespace footwork::demo {

/// A plain, locked or trap door on the right or bottom side of a cell.
class Door {
public:
    Door(World& world, Id id, Map& map, Kind kind, Cell cell, Direction side, Vec switchPosition)
        : m_trigger(switchPosition),
          m_cell(cell),
          m_side(side),
          m_kind(kind),
          // A door that follows a closed one remembers walls, so that opening it closes the way.
          m_openOutward(world.terrain.edge(cell, side)),
          m_openInward(world.terrain.edge(cell.toward(side), turned(side, 2)))
    {
        if (kind == Kind::PlainDoor) {
            m_trigger = middle();
        }
        world.terrain.addDoorway(map, cell, side);
        world.terrain.addDoorway(map, cell.toward(side), turned(side, 2));
        setOpen(world, kind == Kind::TrapDoor);
        world.cells.file(id, m_trigger);
    }

    void touch(World& world, Id id)
    {
        if (!world.ninjaWithin(m_trigger, m_kind == Kind::PlainDoor ? 20 : 15)) {
            return;
        }
        m_untouchedUpdates = 0;
        if (m_kind == Kind::TrapDoor) {
            setOpen(world, false);
            world.cells.remove(id);
            world.report(Event::Type::DoorSwitch, m_trigger);
        } else if (!m_open) {
            setOpen(world, true);
            m_kind == Kind::PlainDoor ? world.active.join(id) : world.report(Event::Type::DoorSwitch, m_trigger);
        }
    }

    void update(World& world, Id id)
    {
        if (++m_untouchedUpdates > 5) {
            setOpen(world, false);
            world.active.leave(id);
        }
    }

    ObjectView view(const World& /*world*/, Id /*id*/) const
    {
        const auto target = m_kind == Kind::PlainDoor ? std::nullopt : std::optional(m_trigger);
        return {m_kind, middle(), 12, m_open ? Phase::Open : Phase::Idle, vectorOf(m_side), target};
    }

private:
    Vec middle() const { return m_cell.centre() + vectorOf(m_side) * 12; }

    void setOpen(World& world, bool open)
    {
        m_open = open;
        world.terrain.setDoorway(m_cell, m_side, open ? m_openOutward : Edge::Wall);
        world.terrain.setDoorway(m_cell.toward(m_side), turned(m_side, 2), open ? m_openInward : Edge::Wall);
    }

    Vec m_trigger;
    Cell m_cell;
    Direction m_side;
    Kind m_kind;
    Edge m_openOutward;
    Edge m_openInward;
    bool m_open = false;
    int m_untouchedUpdates = 0;
};

} // namespace footwork::demo
