#pragma once

#include "editor/theme/theme_memory.h"
#include "preview/theme/actor_art.h"

namespace footwork::theme {

struct ElementArt {
    SharedArt art;
    bool isText = false;
    QString source; ///< For the user: which file it is, or why there is none.
};

/// What to draw for an element. The metrics do not say, so it guesses from the name, and ends at a placeholder.
/// It reads files, and may run on any thread.
ElementArt loadElementArt(const Theme& theme, const Element& element, const QString& label, const ArtChoice& choice);

} // namespace footwork::theme
