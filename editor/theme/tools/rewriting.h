#pragma once

#include "editor/shell/editor.h"
#include "editor/theme/theme_state.h"

// The commands that rewrite text, each after showing the result.
namespace footwork::theme {

/// Moves X and Y into the OnCommand: of one element, or of all in the file.
void offerMergingPositions(Editor& editor, ThemeDocument& document, const std::optional<Element>& only);

/// Rewrites the command in focus, or any that is pasted, for another game.
void offerTranslation(Editor& editor, ThemeState& state);

} // namespace footwork::theme
