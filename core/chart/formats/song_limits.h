#pragma once

#include "core/chart/formats/layout.h"

namespace footwork {

/// Throws a Failure for a file whose song would take too long to read, or too much memory.
void requireWithinLimits(const Layout& layout, std::string_view text);

} // namespace footwork
