#pragma once

#include "editor/demo/demo_state.h"
#include "editor/demo/roll/roll_layout.h"

class QPainter;
class QPalette;

namespace footwork::demo {

/// `pointed` are the frames of a number in the demo string.
void paintRoll(QPainter& painter, const QPalette& palette, const RollLayout& layout, const DemoState& state,
               Range<Frame> pointed);

/// What the roll marks an event as, or nothing for one that it leaves out.
QString markName(const Event& event);

} // namespace footwork::demo
