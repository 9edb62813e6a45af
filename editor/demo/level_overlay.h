#pragma once

#include "editor/demo/demo_state.h"

class QPainter;

namespace footwork::demo {

/// The readouts around the level: clock and score, the ninja's state, the keys, and what a recording waits for.
void paintLevelOverlay(QPainter& painter, const QRect& view, const QTransform& camera, const DemoState& state);

} // namespace footwork::demo
