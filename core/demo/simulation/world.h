#pragma once

#include "core/demo/simulation/orderings.h"
#include "core/demo/simulation/terrain.h"
#include "core/demo/simulation/view.h"

namespace footwork::demo {

/// What the ninja has been pushed by in this frame.
struct Contacts {
    Vec firstFloor;
    Vec lastFloor;
    int floors = 0;
    bool wall = false;
};

/// All that an object can see or change besides itself.
struct World {
    World(const Map& map, std::size_t objects) : terrain(map), cells(objects) {}

    Ninja ninja;
    /// Noted before input is applied, so a jump may since have moved the ninja out of it.
    Cell ninjaCell;
    Contacts contacts;
    Verdict verdict;
    bool exitSwitchTaken = false;
    /// Set only during a step.
    std::vector<Event>* events = nullptr;
    Terrain terrain;
    ActiveList active;
    TurnQueue turns;
    CellLists cells;

    int frame() const { return verdict.frame.value; }
    bool isOver() const { return verdict.outcome != Outcome::Unfinished; }
    /// `reach` includes the ninja's radius.
    bool ninjaWithin(Vec point, double reach) const { return within(point, ninja.position, reach); }

    void report(Event::Type type, Vec position, Cause cause = Cause::None, Vec end = {}) const
    {
        if (events && !isOver()) {
            events->push_back({type, verdict.frame, position, end, cause});
        }
    }

    /// Whichever of finishing and dying comes first decides the run.
    void finish() { end(Outcome::Finished, Event::Type::Finish, Cause::None); }
    void kill(Cause cause) { end(Outcome::Dead, Event::Type::Death, cause); }

    void push(Vec displacement, Vec normal)
    {
        ninja.position += displacement;
        if (normal.y == 0) {
            contacts.wall = true;
            ninja.wallSide = normal.x;
        } else if (normal.y < 0) {
            if (contacts.floors++ == 0) {
                contacts.firstFloor = normal;
            }
            contacts.lastFloor = normal;
        }
    }

private:
    void end(Outcome outcome, Event::Type type, Cause cause)
    {
        if (!isOver()) {
            report(type, ninja.position, cause);
            verdict.outcome = outcome;
            verdict.cause = cause;
        }
    }
};

/// Counts the updates that an object waits in a phase.
class PhaseTimer {
public:
    Phase phase() const { return m_phase; }
    void enter(Phase phase)
    {
        m_phase = phase;
        m_updates = 0;
    }
    /// Counts this update, and says whether it is the one waited for.
    bool waited(std::uint8_t updates) { return ++m_updates >= updates; }

private:
    Phase m_phase = Phase::Idle;
    std::uint8_t m_updates = 0;
};

} // namespace footwork::demo
