#pragma once

#include "editor/chart/sync/audition.h"
#include "editor/chart/sync/convention.h"

namespace footwork {

/// What the Sync panel, the timeline and playback share.
class SyncState : public QObject {
    Q_OBJECT

public:
    SyncState(ChartDocument& document, Playback& playback, Transport& transport, NoticeBar& notices,
              Settings& settings);

    /// While the panel is open the timeline shows pins, and lets beats be dragged and nudged with the mouse.
    bool isPanelOpen() const { return m_isPanelOpen; }
    void setPanelOpen(bool isOpen);
    /// The line that the pointer is on, or is dragging.
    std::optional<Row> aim() const { return m_aim; }
    void setAim(std::optional<Row> row);

    Convention convention;
    Audition audition;

signals:
    /// Also when the convention or the audition has.
    void changed();

private:
    bool m_isPanelOpen = false;
    std::optional<Row> m_aim;
};

} // namespace footwork
