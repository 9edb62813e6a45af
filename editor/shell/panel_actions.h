#pragma once

#include <QList>

class QAction;
class QWidget;

namespace footwork {

class DockHost;
class MainWindow;

/// The commands that take the keyboard from panel to panel, and float the one that has it.
QList<QAction*> makePanelActions(MainWindow& window, const DockHost& host);

/// Whether the widget is in a dock behind another's tab. Qt counts such a widget as visible.
bool isBehindATab(const QWidget* widget);

} // namespace footwork
