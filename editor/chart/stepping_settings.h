#pragma once

#include "editor/shell/settings.h"

namespace footwork::settings {

inline constexpr Setting<bool> autoAdvance{"chart/autoAdvance", false};
inline constexpr Setting<bool> sideBySide{"chart/sideBySide", false};
inline constexpr Setting<bool> copiesForSmeditor{"chart/copiesForSmeditor", false};
/// An index into the judging rules.
inline constexpr Setting<int> judgingRules{"chart/judgingRules", 0};

} // namespace footwork::settings
