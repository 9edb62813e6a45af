#pragma once

#include "editor/shell/settings.h"

namespace footwork::settings {

inline constexpr Setting<bool> spacedByBeat{"chart/spacedByBeat", false};
inline constexpr Setting<bool> laterBeatsAbove{"chart/laterBeatsAbove", false};
inline constexpr Setting<bool> showsWaveform{"chart/waveform", true};
/// An index into the note palettes.
inline constexpr Setting<int> notePalette{"chart/notePalette", 0};
inline constexpr Setting<bool> labelsDivisions{"chart/divisionLabels", false};
inline constexpr Setting<bool> noteTicks{"chart/noteTicks", false};
inline constexpr Setting<bool> metronome{"chart/metronome", false};
inline constexpr Setting<bool> autoAdvance{"chart/autoAdvance", false};
inline constexpr Setting<bool> sideBySide{"chart/sideBySide", false};
inline constexpr Setting<bool> copiesForSmeditor{"chart/copiesForSmeditor", false};
/// An index into the judging rules.
inline constexpr Setting<int> judgingRules{"chart/judgingRules", 0};

} // namespace footwork::settings
