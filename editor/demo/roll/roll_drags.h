#pragma once

#include "editor/demo/demo_state.h"
#include "editor/demo/roll/roll_layout.h"

class QMouseEvent;

namespace footwork::demo {

/// What a press of the mouse in the roll goes on to do.
struct RollDrag {
    /// Called with the frame under the pointer, whenever that changes.
    std::function<void(Frame)> move;
    /// Called on a release that never left the first frame.
    std::function<void()> click = [] {};
    std::function<void()> cancel = [] {};
};

RollDrag beginDrag(DemoState& state, const RollLayout& layout, const QMouseEvent& press);
Qt::CursorShape cursorAt(const DemoState& state, const RollLayout& layout, QPoint point);

} // namespace footwork::demo
