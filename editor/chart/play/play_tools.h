#pragma once

#include "editor/chart/actions/chart_actions.h"

namespace footwork {

class ControllerFeed;
class GameView;

/// Gives the editor playtesting and recording: their commands in the Playback menu, and their panel.
void addPlayTools(const ActionKit& kit, ControllerFeed& controllers, GameView& gameView, Chrome& chrome);

} // namespace footwork
