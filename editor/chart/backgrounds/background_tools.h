#pragma once

#include "editor/chart/actions/chart_actions.h"

namespace footwork {

class GameView;
class Renderer;

/// Gives an editor the filmstrips, the drops, the backgrounds in its preview, the browser and their commands.
void addBackgroundTools(const ActionKit& kit, GameView& view, std::shared_ptr<Renderer> renderer, Chrome& chrome);

} // namespace footwork
