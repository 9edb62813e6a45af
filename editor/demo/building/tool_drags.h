#pragma once

#include "editor/demo/building/workbench.h"

namespace footwork::demo {

/// The mouse, in the level's units.
struct Pointer {
    Vec at;
    double hair = 1; ///< The length of a pixel of the screen.
    Qt::KeyboardModifiers modifiers;

    /// How near a part must be to be pointed at.
    double reach() const { return std::max(10.0, 8 * hair); }
    /// Ctrl turns the snap off.
    int grid(const Workbench& bench) const { return modifiers.testFlag(Qt::ControlModifier) ? 1 : bench.grid(); }
};

struct ToolDrag {
    /// Called once the pointer has left the place of the press.
    std::function<void(const Pointer&)> move;
    /// Whether it pulls out a box to select with.
    bool isBox = false;
};

/// Does what the tool in hand does on a press, and returns what it does as the pointer moves. There must be a level.
ToolDrag pressTool(Workbench& bench, const Pointer& press, Qt::MouseButton button);

/// What the mouse and keys do with the tool in hand.
QString toolHint(const Workbench& bench);

} // namespace footwork::demo
