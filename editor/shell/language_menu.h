#pragma once

class QMenu;

namespace footwork {

class MainWindow;
class Settings;

/// Comes before any text is made.
void useChosenLanguage(const Settings& settings);

/// Stores the choice, and offers the restart that it needs.
QMenu* makeLanguageMenu(MainWindow& window, Settings& settings);

/// Whether the window was closed in order to come back in another language.
bool wantsRestart(const MainWindow& window);

} // namespace footwork
