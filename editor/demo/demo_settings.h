#pragma once

#include "editor/shell/settings.h"

#include <array>

namespace footwork::settings {

inline constexpr Setting<bool> showsRunPath{"demo/path", true};
inline constexpr Setting<bool> showsHitboxes{"demo/hitboxes", false};
inline constexpr Setting<bool> showsKeysHeld{"demo/keysHeld", true};
inline constexpr Setting<bool> showsNinjaState{"demo/ninjaState", true};
inline constexpr Setting<bool> showsScore{"demo/score", true};
inline constexpr Setting<bool> showsDroneRoutes{"demo/droneRoutes", false};
inline constexpr Setting<bool> showsSight{"demo/sight", false};
/// In pixels. A whole cell means the centres of cells.
inline constexpr Setting<int> levelGrid{"demo/levelGrid", 12};
inline constexpr std::array levelGrids{24, 12, 6, 1};
inline constexpr Setting<bool> followsNinja{"demo/follow", true};
inline constexpr Setting<bool> recordingInserts{"demo/recordingInserts", false};

} // namespace footwork::settings
