#pragma once

#include "editor/chart/chart_state.h"
#include "editor/shell/form_panel.h"
#include "editor/shell/one_shot_timer.h"

namespace footwork {

/// Every field of the selected segment, with its unit and what it does; and the offset.
class Inspector : public FormPanel {
    Q_OBJECT

public:
    explicit Inspector(ChartState& state);

protected:
    QString shape() const override;
    void build() override;

private:
    void addSegmentRows(SegmentKind kind);
    void addFieldRow(SegmentKind kind, std::size_t index);
    void addCueRows(CueKind kind);
    void addSyncRows();
    void addSelectionRows();
    Segment segment() const;
    void alter(const std::function<Segment(Segment)>& change);

    ChartState& m_state;
    OneShotTimer m_settle;
};

} // namespace footwork
