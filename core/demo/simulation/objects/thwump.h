#pragma once

#include "core/demo/simulation/objects/square.h"
#include "core/demo/simulation/world.h"

namespace footwork::demo {

class Thwump {
public:
    /// With no direction it never moves, and its live face is the right one.
    Thwump(World& world, Id id, Vec position, std::optional<Direction> direction)
        : m_position(position),
          m_start(position),
          m_farPoint(position),
          m_direction(direction.value_or(Direction::Right))
    {
        world.cells.file(id, position);
        const Cell cell = cellOf(position);
        if (!direction || !cell.onMap()) {
            return;
        }
        world.active.join(id);

        // Step by step, as the game rounds it.
        const Vec forward = vectorOf(m_direction);
        for (int left = world.terrain.emptyCellsBeyond(cell, m_direction); left > 0; --left) {
            m_farPoint += forward * cellSize;
        }
        m_farPoint += forward * halfSize;
        m_farPoint = m_farPoint - forward * dot(position - cell.centre(), forward);
        const int first = laneIndexOf(cell);
        const int last = laneIndexOf(cellOf(m_farPoint));
        m_lane = {std::min(first, last), std::max(first, last) + 1};
    }

    void touch(World& world, Id /*id*/) const
    {
        if (const auto overlap = overlapOf(world.ninja, m_position, halfSize)) {
            if (overlap->normal == vectorOf(m_direction)) {
                world.kill(Cause::Thwump);
            } else {
                world.push(overlap->normal * overlap->depth, overlap->normal);
            }
        }
    }

    void update(World& world, Id id)
    {
        if (m_phase == Phase::Active) {
            slide(world, id, m_farPoint, strikeSpeed, Phase::Cooling);
        } else if (m_phase == Phase::Cooling) {
            slide(world, id, m_start, -returnSpeed, Phase::Idle);
        } else if (m_lane.contains(laneIndexOf(world.ninjaCell))) {
            const Vec offset = m_position - world.ninja.position;
            if (std::abs(isHorizontal() ? offset.y : offset.x) < 38) {
                m_phase = Phase::Active;
            }
        }
    }

    ObjectView view(const World& /*world*/, Id /*id*/) const
    {
        return {Kind::Thwump, m_position, halfSize, m_phase, vectorOf(m_direction)};
    }

private:
    static constexpr double halfSize = 9;
    static constexpr double strikeSpeed = 4.285714285714286;
    static constexpr double returnSpeed = 1.7142857142857142;

    bool isHorizontal() const { return m_direction == Direction::Right || m_direction == Direction::Left; }
    int laneIndexOf(Cell cell) const { return isHorizontal() ? cell.column : cell.row; }

    /// It does not check which way the goal lies, so it can miss it and slide off the map.
    void slide(World& world, Id id, Vec goal, double speed, Phase onArrival)
    {
        if (squared(goal - m_position) < speed * speed) {
            m_position = goal;
            m_phase = onArrival;
        } else {
            m_position += vectorOf(m_direction) * speed;
        }
        world.cells.file(id, m_position);
    }

    Vec m_position;
    Vec m_start;
    Vec m_farPoint;
    /// The columns or rows that it watches.
    Range<int> m_lane;
    Direction m_direction;
    Phase m_phase = Phase::Idle;
};

} // namespace footwork::demo
