#pragma once

#include "editor/chart/chart_state.h"
#include "editor/shell/empty_hint.h"

#include <QTreeView>

namespace footwork {

/// The labels as a list to jump by.
class LabelList : public WithEmptyHint<QTreeView> {
public:
    /// `timeline` gets the keyboard after a jump.
    LabelList(ChartState& state, QWidget* timeline);
};

} // namespace footwork
