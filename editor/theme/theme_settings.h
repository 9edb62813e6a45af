#pragma once

#include "editor/shell/settings.h"

#include <array>

namespace footwork::settings {

inline constexpr Setting<bool> showsMotionPath{"theme/motionPath", true};
inline constexpr Setting<bool> showsOnionSkins{"theme/onionSkins", false};
inline constexpr Setting<bool> showsGrid{"theme/grid", false};
inline constexpr Setting<bool> showsWholeScreen{"theme/wholeScreen", true};
inline constexpr Setting<bool> showsAnimations{"theme/animations", true};
inline constexpr Setting<bool> hasLargePreview{"theme/largePreview", true};
inline constexpr Setting<bool> snaps{"theme/snap", true};
inline constexpr Setting<bool> loopsPreview{"theme/loop", false};
/// An index into `aspects`.
inline constexpr Setting<int> previewAspect{"theme/aspect", 2};

struct Aspect {
    const char* name;
    double ratio;
};
inline constexpr std::array aspects{Aspect{"4:3", 4.0 / 3}, Aspect{"16:10", 16.0 / 10}, Aspect{"16:9", 16.0 / 9}};

} // namespace footwork::settings
