#pragma once

#include "editor/chart/chart_document.h"
#include "editor/shell/notice_bar.h"

namespace footwork {

/// Says what osu!mania cannot hold, asks which charts and where, and writes a file for each.
void exportToOsu(const ChartDocument& document, NoticeBar& notices);

} // namespace footwork
