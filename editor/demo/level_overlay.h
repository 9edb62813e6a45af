#pragma once

#include "editor/demo/demo_state.h"

class QPainter;
class QWidget;

namespace footwork::demo {

/// The readouts around the level: clock and score, the ninja's state, the keys, and what a recording waits for.
void paintLevelOverlay(QPainter& painter, const QWidget& widget, const QTransform& camera, const DemoState& state);

} // namespace footwork::demo
