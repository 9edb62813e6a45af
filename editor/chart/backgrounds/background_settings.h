#pragma once

#include "core/chart/backgrounds/lookup.h"
#include "editor/shell/settings.h"

namespace footwork {

namespace settings {
inline constexpr Setting<bool> showsBackgrounds{"backgrounds/shown", true};
inline constexpr Setting<bool> dimsBackgrounds{"backgrounds/dimmed", true};
inline constexpr Setting<bool> searchesAs39{"backgrounds/order39", false};
/// Empty to go by the song's place.
inline const Setting<QString> gameFolder{"backgrounds/gameFolder", {}};
} // namespace settings

inline BackgroundSearch backgroundSearchIn(const Settings& preferences, const QString& songFolder)
{
    return {songFolder, preferences.get(settings::gameFolder),
            preferences.get(settings::searchesAs39) ? LookupOrder::StepMania39 : LookupOrder::StepMania5};
}

} // namespace footwork
