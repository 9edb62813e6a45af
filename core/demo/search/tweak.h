#pragma once

#include "core/demo/search/lane.h"

namespace footwork::demo {

/// Makes small random changes to a route for about so many simulated frames, plays each to its end, and goes on from
/// any that is no worse. Returns the route if it finds none better.
Route tweak(Lane& lane, const Route& route, std::int64_t frames);

} // namespace footwork::demo
