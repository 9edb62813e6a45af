#pragma once

#include <QLineF>
#include <QRectF>

#include <vector>

namespace footwork::theme {

struct Snapped {
    QPointF move;
    std::vector<QLineF> guides; ///< Each joins the moved box to one that it lines up with.
};

/// The move nearest to `move`, and no more than `reach` from it along each axis, that lines an edge or the middle of
/// `box` up with the same part of a target, or makes them touch. An axis with no move stays so.
Snapped snapped(const QRectF& box, QPointF move, const std::vector<QRectF>& targets, double reach);

} // namespace footwork::theme
