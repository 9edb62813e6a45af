#pragma once

#include "core/demo/search/distance_field.h"
#include "core/demo/search/rules.h"

namespace footwork::demo {

/// Measures how far along a known route a state is.
class Guide {
public:
    /// Of the route's frames from the start of the task's span to a little after its end.
    Guide(const Rules& rules, const Route& route);

    /// About the frame on which the route was in such a state, less what the differences may cost. `switches` counts
    /// the needed ones since the start of the span. Empty away from the route.
    std::optional<float> progress(const State& state, int switches) const;
    /// How many are of switches that the route needs. It can do without those of doors that it never comes to.
    int neededAmong(const std::vector<Event>& events) const;
    /// Whether the ninja is much as the route's was at the end of the span.
    bool isAtSpanEnd(const Ninja& ninja) const;

private:
    struct Mark {
        Vec position;
        Vec ahead;
        /// Its frame, less what the gold taken by then is worth.
        double value = 0;
        int switches = 0;
    };

    void add(const Mark& mark, const Tiles& tiles);

    int m_goldFrames;
    std::vector<Vec> m_neededSwitches;
    /// For each point of the lattice, the marks in sight of it.
    std::vector<std::vector<Mark>> m_marks{lattice::size};
    std::optional<Ninja> m_spanEnd;
};

} // namespace footwork::demo
