#pragma once

#include "editor/demo/exchange.h"
#include "editor/demo/level_view.h"
#include "editor/demo/roll/piano_roll.h"

namespace footwork::demo {

/// The menus and the tool bar. Keys that a list or a text box needs too work only in the level and the roll.
Chrome makeDemoActions(const Exchange& exchange, LevelView& level, PianoRoll& roll, const QList<QAction*>& takeActions);

} // namespace footwork::demo
