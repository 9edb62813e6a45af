#pragma once

#include "editor/theme/theme_state.h"

class QMenu;

namespace footwork::theme {

/// The shape of a curve across a box, rising from its lower left. A sleep's is flat, and then jumps.
QPolygonF curveLine(const Curve& curve, bool isSleep, const QRectF& box);

/// Lists the dialect's curves, drawn. Choosing one gives it to the step with that index in the take.
void fillCurveMenu(QMenu& menu, ThemeState& state, std::size_t step);

} // namespace footwork::theme
