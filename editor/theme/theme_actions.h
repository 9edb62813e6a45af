#pragma once

#include "editor/shell/editor.h"
#include "editor/theme/metrics_view.h"

namespace footwork::theme {

/// The theme editor's commands: each one's name, keys, effect and the rule for when it is available, stated together.
struct ThemeActions {
    Chrome chrome;
    QList<QAction*> definitionActions;
    QList<QAction*> artActions;
};

ThemeActions makeThemeActions(Editor& editor, ThemeState& state, MetricsView& text);

} // namespace footwork::theme
