#pragma once

#include "core/demo/search/distance_field.h"
#include "core/demo/search/lane.h"

namespace footwork::demo {

/// One attempt to meet the goal with no run to go by. It keeps one state for each niche that it has reached, and plays
/// short random bursts from those that are near a switch or the exit, or are new. It gives up after `patience` frames
/// that bring it no nearer, or when the lane's frames pass `limit`, which other threads may lower.
/// `thrift` is the share of the locked doors that it tries to do without.
std::optional<Route> explore(Lane& lane, const Ways& ways, double thrift, std::int64_t patience,
                             const std::atomic<std::int64_t>& limit);

} // namespace footwork::demo
