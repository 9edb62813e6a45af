#pragma once

#include "editor/shell/settings.h"

namespace footwork::settings {

inline constexpr Setting<bool> showsFeet{"chart/feet", false};

/// In notes to a measure.
inline constexpr Setting<int> streamSnap{"generator/snap", 16};
inline constexpr Setting<int> streamMeasures{"generator/measures", 4};
inline constexpr Setting<int> thinnedPercent{"generator/keptPercent", 60};
inline constexpr Setting<int> patternSeed{"generator/seed", 1};
inline constexpr Setting<int> patternCandles{"generator/candles", 2};
inline constexpr Setting<int> patternRepeats{"generator/repeats", 3};
inline constexpr Setting<int> patternCrossovers{"generator/crossovers", 0};

} // namespace footwork::settings
