#pragma once

#include "editor/shell/settings.h"

namespace footwork::settings {

inline constexpr Setting<bool> spacedByBeat{"chart/spacedByBeat", false};
inline constexpr Setting<bool> laterBeatsAbove{"chart/laterBeatsAbove", false};
inline constexpr Setting<bool> showsWaveform{"chart/waveform", true};
/// An index into the note palettes.
inline constexpr Setting<int> notePalette{"chart/notePalette", 0};
inline constexpr Setting<bool> noteTicks{"chart/noteTicks", false};
inline constexpr Setting<bool> metronome{"chart/metronome", false};

} // namespace footwork::settings
