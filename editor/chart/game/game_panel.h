#pragma once

#include "editor/chart/game/game_view.h"

namespace footwork {

/// The game's view, over the choice of speed mod.
class GamePanel : public QWidget {
    Q_OBJECT

public:
    GamePanel(GameView* view, Settings& settings);

signals:
    /// The keyboard can go back to the timeline.
    void finished();
};

} // namespace footwork
