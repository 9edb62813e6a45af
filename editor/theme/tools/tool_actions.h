#pragma once

#include "editor/shell/editor.h"
#include "editor/theme/theme_state.h"
#include "preview/renderer.h"

namespace footwork::theme {

/// Adds the commands that export and that rewrite to the File and Theme menus.
void addToolActions(Editor& editor, ThemeState& state, std::shared_ptr<Renderer> renderer, Chrome& chrome);

} // namespace footwork::theme
