#pragma once

#include "core/demo/simulation/world.h"

namespace footwork::demo {

/// The values are the game's.
enum class DronePath : std::uint8_t {
    WallClockwise,
    WallAnticlockwise,
    RoamClockwise,
    RoamAnticlockwise,
    Alternate,
    QuasiRandom
};

/// How every drone moves: from the centre of one cell to the next. Only those that hurt to touch need to be filed.
class Patrol {
public:
    static constexpr double baseSpeed = 0.8571428571428571;
    static constexpr double radius = 9;

    /// Without a path or a heading it never moves.
    Patrol(Vec position, std::optional<DronePath> path, std::optional<Direction> heading)
        : m_position(cellOf(position).onMap() ? cellOf(position).centre() : position),
          m_goal(m_position),
          m_path(path.value_or(DronePath::WallClockwise)),
          m_heading(heading.value_or(Direction::Right)),
          m_stuck(!path || !heading || !cellOf(position).onMap())
    {
    }

    Vec position() const { return m_position; }
    bool isChasing() const { return m_chasing; }
    ObjectView view(Kind kind, Phase phase) const { return {kind, m_position, radius, phase, vectorOf(m_heading)}; }

    void advance(const World& world, double speed, bool seeks = false)
    {
        if (m_stuck) {
            return;
        }
        m_oddStep = !m_oddStep;
        if (squared(m_goal - m_position) < speed * speed) {
            arrive(world, seeks);
        } else {
            m_position += vectorOf(m_heading) * (m_chasing ? speed * 2 : speed);
        }
    }

private:
    void arrive(const World& world, bool seeks)
    {
        const Cell cell = cellOf(m_position);
        m_position = m_goal;
        if (m_chasing && m_path <= DronePath::WallAnticlockwise) {
            // A wall follower cannot chase twice running. It turns to find its wall again.
            m_heading = turned(m_heading, m_path == DronePath::WallClockwise ? 3 : 1);
            m_chasing = false;
        } else {
            m_chasing = seeks && startChase(world, cell);
        }
        if (!m_chasing) {
            pickNextCell(world.terrain, cell);
        }
    }

    bool startChase(const World& world, Cell cell)
    {
        const Vec ninja = world.ninja.position;
        Direction toward = ninja.y < m_position.y ? Direction::Up : Direction::Down;
        int cellsAway = std::abs(world.ninjaCell.row - cell.row);
        if (world.ninjaCell.column != cell.column) {
            if (cellsAway != 0) {
                return false;
            }
            toward = ninja.x < m_position.x ? Direction::Left : Direction::Right;
            cellsAway = std::abs(world.ninjaCell.column - cell.column);
        }
        if (toward == turned(m_heading, 2)) {
            return false;
        }
        for (; world.terrain.edge(cell, toward) == Edge::Clear; --cellsAway) {
            cell = cell.toward(toward);
        }
        if (cellsAway > 0) {
            return false;
        }
        m_heading = toward;
        m_goal = cell.centre();
        return true;
    }

    /// Quarter turns clockwise, in order of preference.
    const std::array<int, 4>& preferredTurns() const
    {
        static constexpr std::array<std::array<int, 4>, 4> byPath{
            {{1, 0, 3, 2}, {3, 0, 1, 2}, {0, 1, 3, 2}, {0, 3, 1, 2}}};
        if (m_path < DronePath::Alternate) {
            return byPath[static_cast<std::size_t>(m_path)];
        }
        const bool anticlockwise = m_path == DronePath::Alternate ? m_oddTurn : m_oddStep;
        return byPath[anticlockwise ? 3 : 2];
    }

    void pickNextCell(const Terrain& terrain, Cell cell)
    {
        for (const int turn : preferredTurns()) {
            const Direction heading = turned(m_heading, turn);
            if (terrain.edge(cell, heading) == Edge::Clear) {
                if (turn != 0) {
                    m_oddTurn = !m_oddTurn;
                    m_oddStep = !m_oddStep;
                }
                m_heading = heading;
                m_goal = cell.toward(heading).centre();
                return;
            }
        }
        m_stuck = true; // even if a door opens later
    }

    Vec m_position;
    Vec m_goal;
    DronePath m_path;
    Direction m_heading;
    bool m_stuck;
    bool m_chasing = false;
    /// Only the parity of the game's counts of steps and turns matters.
    bool m_oddStep = false;
    bool m_oddTurn = false;
};

} // namespace footwork::demo
