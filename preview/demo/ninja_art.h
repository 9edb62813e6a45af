#pragma once

#include "core/demo/simulation/view.h"
#include "preview/demo/sketch.h"

namespace footwork::demo {

/// The ninja as a stick figure, `blend` of the way from one frame to the next. The pose depends on these alone, so
/// that any moment looks the same however it was reached.
void drawNinja(Sketch& sketch, const Ninja& from, const Ninja& to, double blend, Outcome outcome, const QColor& colour);

} // namespace footwork::demo
