#pragma once

#include "editor/shell/settings.h"

namespace footwork::settings {

inline constexpr Setting<bool> showsSpectrogram{"chart/spectrogram", false};
inline constexpr Setting<bool> showsOnsets{"chart/onsets", false};
inline constexpr Setting<bool> showsLowBand{"chart/lowBand", false};
inline constexpr Setting<bool> showsHighBand{"chart/highBand", false};
/// For a song of which nothing else is known.
inline constexpr Setting<bool> syncsForItg{"sync/itg", false};
/// The songs that were saved in the other convention, the latest first, each as `ITG:path` or `NULL:path`.
inline const Setting<QStringList> songConventions{"sync/songs", {}};

} // namespace footwork::settings
