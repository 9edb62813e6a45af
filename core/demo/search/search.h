#pragma once

#include "core/demo/search/monitor.h"

// Both use the task's threads, and return their best as soon as the monitor stops them. One that ends by itself gives
// the same result for the same task. Both throw a Failure if the task cannot be started.
namespace footwork::demo {

/// Keeps the task's input before its span, and searches from there until it meets the goal. It then spends a few
/// seconds on making the route shorter. Empty means only that none was found.
std::optional<Route> findRoute(const Task& task, Monitor& monitor);

/// Changes the span of a run that finishes, until it is stopped. Empty if nothing better was found.
std::optional<Route> improveRun(const Task& task, Monitor& monitor);

} // namespace footwork::demo
