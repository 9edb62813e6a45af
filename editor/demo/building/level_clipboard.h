#pragma once

#include "core/demo/edits/level_edits.h"

namespace footwork::demo {

void copyToClipboard(const LevelClip& clip);
/// Nothing when the clipboard holds something else.
std::optional<LevelClip> clipOnClipboard();

} // namespace footwork::demo
