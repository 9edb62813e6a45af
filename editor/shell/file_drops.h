#pragma once

class QWidget;

namespace footwork {

/// Has the window take the files that are dropped on its text fields and its floating docks.
void takeAllFileDrops(QWidget& window);

} // namespace footwork
