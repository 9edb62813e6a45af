#pragma once

#include "editor/shell/main_window.h"
#include "editor/shell/mishaps.h"

namespace footwork {

/// As notices in the window's current tab.
void showMishaps(const Application& application, MainWindow& window);

} // namespace footwork
