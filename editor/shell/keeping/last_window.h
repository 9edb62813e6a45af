#pragma once

#include "editor/shell/settings.h"

namespace footwork {

class MainWindow;

namespace settings {
inline constexpr Setting<bool> reopensFiles{"files/reopen", true};
} // namespace settings

/// Notes the window's place on the screen, and its files and which is in front.
void rememberWindow(const MainWindow& window, Settings& settings);
/// Notes only its files.
void rememberFiles(const MainWindow& window, Settings& settings);

void placeAsRemembered(MainWindow& window, const Settings& settings);
/// Leaves out those that are gone.
void reopenRememberedFiles(MainWindow& window, Settings& settings);

} // namespace footwork
