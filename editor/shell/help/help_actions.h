#pragma once

#include <QList>

class QAction;

namespace footwork {

class KeyMap;
class MainWindow;

/// The Help menu's commands. `editKeys` opens the dialog that changes keys.
QList<QAction*> makeHelpActions(MainWindow& window, const KeyMap& keys, QAction& editKeys);

} // namespace footwork
