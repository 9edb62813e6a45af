#pragma once

#include "editor/demo/level_view.h"
#include "editor/shell/action_maker.h"

namespace footwork::demo {

struct BuildActions {
    QAction* editing;
    QAction* trial;
    QList<QAction*> tools;
    QList<QAction*> turns;
    /// The Level menu's.
    QList<QAction*> all;
};

/// Their keys work in the level and the roll.
BuildActions makeBuildActions(const ActionMaker& maker, DemoState& state, LevelView& level, QWidget& roll);

} // namespace footwork::demo
