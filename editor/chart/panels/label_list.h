#pragma once

#include "editor/chart/chart_state.h"
#include "editor/shell/empty_hint.h"

#include <QTreeWidget>

namespace footwork {

/// The labels as a list to jump by.
class LabelList : public WithEmptyHint<QTreeWidget> {
public:
    /// `timeline` gets the keyboard after a jump.
    LabelList(ChartState& state, QWidget* timeline);

private:
    void refresh();

    ChartState& m_state;
    SegmentList m_labels;
};

} // namespace footwork
