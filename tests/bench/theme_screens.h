#pragma once

#include <QStringList>

namespace footwork::theme {

class ThemeWindow;

/// Takes events until the scene of the present text is recorded.
void awaitScene(ThemeWindow& w);
/// Grows the window until the preview has 854×480 pixels.
void sizePreview(ThemeWindow& w);

/// Playing, switching and exporting made-up screens, and the screens and Lua actors of those real themes that have
/// them. `themes` are the paths of their metrics.
void addScreenWork(ThemeWindow& w, const QStringList& themes);

} // namespace footwork::theme
