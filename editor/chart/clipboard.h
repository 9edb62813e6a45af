#pragma once

#include "core/chart/clipboard/clip.h"
#include "editor/chart/chart_state.h"

namespace footwork {

/// Also as ArrowVortex's text. Notes copied by time are always pasted by time.
void copySelection(const ChartState& state, PasteUnit unit = PasteUnit::Rows);
void cutSelection(ChartState& state);

enum class PasteMode { Replace, Merge };
void pasteAtCursor(ChartState& state, NoticeBar& notices, PasteMode mode, PasteUnit unit);

} // namespace footwork
