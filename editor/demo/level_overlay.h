#pragma once

#include "editor/demo/demo_state.h"

class QPainter;
class QWidget;

namespace footwork::demo {

/// How far the readouts reach into the view from its left edge. 0 when there are none.
int widthOfReadouts(const QWidget& widget, const DemoState& state);

/// The readouts beside the level: clock and score, the ninja's state, the keys, and what a recording waits for.
void paintLevelOverlay(QPainter& painter, const QWidget& widget, const QTransform& camera, const DemoState& state);

} // namespace footwork::demo
