#pragma once

#include "core/chart/analysis/footing.h"

namespace footwork::feet {

struct FootPose {
    /// As centreOf() gives it.
    QPointF place;
    /// Of the toe, in degrees clockwise from the screen.
    double angle = 0;
    /// From 0 on the pad to 1 at the top of a step.
    double lift = 0;
};

/// A player at one instant, between two stances.
struct Pose {
    std::array<FootPose, 2> feet;
    Panels pressed = 0;
    /// Those of the step just taken.
    Techs marks;
};

Pose poseAt(const Footing& footing, const TempoMap& tempo, Seconds time);

} // namespace footwork::feet
