#pragma once

#include "core/chart/play/note_field.h"
#include "editor/chart/chart_state.h"
#include "editor/shell/preview_view.h"
#include "preview/chart/note_art.h"

namespace footwork {

class BackgroundMedia;

/// The game's screen at the cursor, for a player who misses nothing.
class GameView : public PreviewView {
    Q_OBJECT

public:
    GameView(ChartState& state, Transport& transport, std::shared_ptr<Renderer> renderer);

    void showBackgrounds(BackgroundMedia& media);
    /// Off while somebody really plays, whose combo is another.
    void setShowsCombo(bool shows);

    NoteField field() const;
    std::int64_t combo();

protected:
    void paintEvent(QPaintEvent* event) override;
    DrawList scene() override;
    void paintOverlay(QPainter& painter) override;

private:
    void followSong();

    ChartState& m_state;
    Transport& m_transport;
    BackgroundMedia* m_media = nullptr;
    NoteArt m_art;
    /// The combo before this row, so that playing counts only the rows that have just passed.
    Row m_countedUntil;
    std::int64_t m_combo = 0;
    bool m_showsCombo = true;
    bool m_hasBeenPainted = false;
};

} // namespace footwork
