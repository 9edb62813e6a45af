#include "editor/chart/sync/sync_state.h"

namespace footwork {

SyncState::SyncState(ChartDocument& document, Playback& playback, Transport& transport, NoticeBar& notices,
                     Settings& settings)
    : convention(document, notices, settings), audition(document, playback)
{
    // The sound is moved, and not the song, so that everything that is timed by the song stays true.
    const auto sendBias = [this, &transport] { transport.setSoundLead(convention.bias()); };
    sendBias();
    connect(&convention, &Convention::changed, this, sendBias);
    connect(&convention, &Convention::changed, &audition, &Audition::discard);
    connect(&convention, &Convention::changed, this, &SyncState::changed);
    connect(&audition, &Audition::changed, this, &SyncState::changed);
}

void SyncState::setPanelOpen(bool isOpen)
{
    m_isPanelOpen = isOpen;
    m_aim.reset();
    if (isOpen) {
        convention.refresh();
    } else {
        audition.discard();
    }
    emit changed();
}

void SyncState::setAim(std::optional<Row> row)
{
    if (std::exchange(m_aim, row) != row) {
        emit changed();
    }
}

} // namespace footwork
