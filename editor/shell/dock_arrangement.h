#pragma once

#include "editor/shell/editor.h"

class QDockWidget;
class QMainWindow;

// Where docks go and how large they are, until the user decides. Each panel's dock is a child of the window.

namespace footwork {

/// Puts the panels' docks, which are not in the layout, where the panels ask to be.
void arrangeAsAtFirst(QMainWindow& window, const std::vector<Panel>& panels);

/// Has a dock that was just opened take the place of the other occasional ones at its side.
void makeRoomFor(QDockWidget& occasional, QMainWindow& window, const std::vector<Panel>& panels);

/// A dock behind another's tab is parked outside the window, at whatever size it last had.
bool isParked(const QDockWidget& dock);

/// Lifts the dock into a window of its own, or puts it back.
void toggleFloating(QDockWidget& dock);

} // namespace footwork
