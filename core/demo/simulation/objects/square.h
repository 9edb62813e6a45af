#pragma once

#include "core/demo/simulation/view.h"

namespace footwork::demo {

struct Overlap {
    /// Out of the square, along one axis.
    Vec normal;
    double depth;
};

/// The shorter way out of a square, to which the ninja is a square too.
inline std::optional<Overlap> overlapOf(const Ninja& ninja, Vec centre, double halfSize)
{
    const Vec offset = ninja.position - centre;
    const double x = (halfSize + ninjaRadius) - std::abs(offset.x);
    const double y = (halfSize + ninjaRadius) - std::abs(offset.y);
    if (x > 0 && y > 0) {
        const Vec side{offset.x < 0 ? -1.0 : 1.0, offset.y < 0 ? -1.0 : 1.0};
        return y < x ? Overlap{{0, side.y}, y} : Overlap{{side.x, 0}, x};
    }
    return {};
}

} // namespace footwork::demo
