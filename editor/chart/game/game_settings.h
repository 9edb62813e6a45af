#pragma once

#include "core/chart/play/note_field.h"
#include "editor/chart/chart_settings.h"

namespace footwork {

namespace settings {
/// An index into speedModValues, which are in the order of SpeedMod::Kind.
inline constexpr Setting<int> speedModKind{"chart/speedMod", 0};
inline constexpr std::array<Setting<double>, 3> speedModValues{
    {{"chart/xMod", 2}, {"chart/cMod", 400}, {"chart/mMod", 400}}};
inline constexpr Setting<bool> widePreview{"chart/widePreview", false};
} // namespace settings

inline SpeedMod speedModIn(const Settings& preferences)
{
    const int kind = std::clamp(preferences.get(settings::speedModKind), 0, 2);
    return {static_cast<SpeedMod::Kind>(kind),
            preferences.get(settings::speedModValues.at(static_cast<std::size_t>(kind)))};
}

} // namespace footwork
