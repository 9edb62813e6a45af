#pragma once

#include "core/chart/segment.h"

// Older games skipped beats by running the chart's clock backwards. Today's turn that into warps on loading an .sm.
namespace footwork {

/// Whether an .sm's BPMS or STOPS hold a value that can open a warp.
bool hasNegativeTiming(const Timing& written);

/// The offset, BPMs, stops and warps that the game makes of an .sm's BPMS and STOPS. A row may repeat in a list.
Timing resolveNegativeTiming(const Timing& written, Seconds offset);

} // namespace footwork
