#pragma once

#include "core/demo/simulation/world.h"

namespace footwork::demo {

class FloorGuard {
public:
    FloorGuard(World& world, Id id, Vec position) : m_position(position)
    {
        world.cells.file(id, position);
        const Cell cell = cellOf(position);
        if (!cell.onMap()) {
            return;
        }
        world.active.join(id);
        const Terrain& terrain = world.terrain;
        m_position.y = cell.centre().y + 6;
        m_row = cell.row;
        m_watched = {cell.column - terrain.emptyCellsBeyond(cell, Direction::Left),
                     cell.column + terrain.emptyCellsBeyond(cell, Direction::Right) + 1};
        // The search to the left starts from the right stop, so it can end in the guard's own cell.
        const Cell rightStop = firstStop(terrain, cell, Direction::Right);
        m_rightLimit = rightStop.centre().x - 18;
        m_leftLimit = firstStop(terrain, rightStop, Direction::Left).centre().x + 18;
    }

    void touch(World& world, Id /*id*/) const
    {
        if (world.ninjaWithin(m_position, radius + ninjaRadius)) {
            world.kill(Cause::FloorGuard);
        }
    }

    void update(World& world, Id id)
    {
        if (m_charge != 0) {
            const double limit = m_charge > 0 ? m_rightLimit : m_leftLimit;
            if (std::abs(limit - m_position.x) < speed) {
                m_position.x = limit;
                m_charge = 0;
            } else {
                m_position.x += m_charge * speed;
            }
            world.cells.file(id, m_position);
        } else if (world.ninjaCell.row == m_row && m_watched.contains(world.ninjaCell.column)) {
            m_charge = std::clamp(world.ninjaCell.column - cellOf(m_position).column, -1, 1);
        }
    }

    ObjectView view(const World& /*world*/, Id /*id*/) const
    {
        return {Kind::FloorGuard, m_position, radius, m_charge != 0 ? Phase::Active : Phase::Idle,
                Vec{1, 0} * m_charge};
    }

private:
    static constexpr double radius = 6;
    static constexpr double speed = 5.142857142857142;

    /// The next cell that is not empty or has no floor. Doors count as they are now.
    static Cell firstStop(const Terrain& terrain, Cell cell, Direction direction)
    {
        do {
            cell = cell.toward(direction);
        } while (terrain.tiles().at(cell).shape == Shape::Empty && terrain.edge(cell, Direction::Down) == Edge::Wall);
        return cell;
    }

    Vec m_position;
    double m_leftLimit = 0;
    double m_rightLimit = 0;
    Range<int> m_watched;
    int m_row = 0;
    /// -1 or 1 while it charges to that side.
    int m_charge = 0;
};

} // namespace footwork::demo
