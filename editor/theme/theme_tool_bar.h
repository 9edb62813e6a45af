#pragma once

#include "editor/theme/theme_state.h"

class QMenu;

namespace footwork::theme {

/// A drop-down list of what the element can play.
QAction* makeCommandList(QWidget& owner, ThemeState& state);

/// A drop-down list that mirrors a menu of which one item is checked.
QAction* makeMenuList(QWidget& owner, const QMenu& menu);

} // namespace footwork::theme
