#pragma once

#include "core/demo/search/lane.h"

namespace footwork::demo {

/// Looks for a better way along a route, with a beam of up to `width` ninjas that all advance together. Those that are
/// furthest along it are kept, and some from each cell behind them. Returns the route if it finds none.
Route retrace(Lane& lane, const Route& route, int width);

} // namespace footwork::demo
