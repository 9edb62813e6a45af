#pragma once

#include "editor/shell/settings.h"

namespace footwork::settings {

inline constexpr Setting<bool> showsRunPath{"demo/path", true};
inline constexpr Setting<bool> showsHitboxes{"demo/hitboxes", false};
inline constexpr Setting<bool> showsKeysHeld{"demo/keysHeld", true};
inline constexpr Setting<bool> showsNinjaState{"demo/ninjaState", true};
inline constexpr Setting<bool> showsScore{"demo/score", true};
inline constexpr Setting<bool> followsNinja{"demo/follow", true};
inline constexpr Setting<bool> recordingInserts{"demo/recordingInserts", false};

} // namespace footwork::settings
