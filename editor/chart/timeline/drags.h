#pragma once

#include "editor/chart/timeline/hit.h"

class QPainter;

namespace footwork {

/// What the pointer does between a press and its release. The result shows while it moves.
class Drag {
public:
    virtual ~Drag() = default;

    virtual void move(const Scene& scene, QPointF point) = 0;
    /// Puts back what was there before the press.
    virtual void cancel() = 0;
    virtual void paint(QPainter& /*painter*/, const Scene& /*scene*/) const {}
};

/// Selects what a box covers. Shift adds to the selection, and Alt takes from it.
std::unique_ptr<Drag> dragBox(ChartState& state, const Scene& scene, QPointF start, Qt::KeyboardModifiers modifiers);

/// Moves the selection, held by the item that was hit.
std::unique_ptr<Drag> dragSelection(ChartState& state, const Scene& scene, QPointF start, const Hit& hit);

/// Changes the length of the segment whose grip was hit.
std::unique_ptr<Drag> dragLength(ChartState& state, const Scene& scene, QPointF start, const Hit& hit);

/// Makes a stroke at once, and stretches it.
std::unique_ptr<Drag> dragStroke(ChartState& state, const NoteStroke& stroke);

} // namespace footwork
