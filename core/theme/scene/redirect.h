#pragma once

#include "core/theme/scene/troupe.h"

namespace footwork::theme {

/// Adds what a `.redir` file leads to, with a font as a line of text. Throws a Failure if it leads nowhere.
void addRedirect(Troupe& troupe, const QString& path, const Slot& slot);

} // namespace footwork::theme
