#pragma once

#include "editor/chart/actions/chart_actions.h"

namespace footwork {

class DiffPanel;

/// Going through the song's pack, and comparing the song with other versions.
QList<QAction*> makeReleaseActions(const ActionKit& kit, DiffPanel& diffPanel);

/// Goes to the chart and beat of a problem, or to the panel that has its tag.
void goToProblem(Editor& editor, ChartState& state, const Diagnostic& problem);

} // namespace footwork
