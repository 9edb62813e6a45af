#pragma once

#include "core/demo/simulation/view.h"
#include "preview/demo/sketch.h"

namespace footwork::demo {

void drawObject(Sketch& sketch, const ObjectView& object);
/// What the ninja's own circle must touch.
void drawHitbox(Sketch& sketch, const ObjectView& object);
void drawRing(Sketch& sketch, Vec centre, double radius, const QColor& colour);
/// The flash of something that happened `age` frames ago.
void drawEvent(Sketch& sketch, const Event& event, double age);

/// How long a flash lasts, in frames.
constexpr int eventFrames = 10;

} // namespace footwork::demo
