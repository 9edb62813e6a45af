#pragma once

#include "core/theme/scene/scene.h"

#include <QPolygonF>
#include <QTransform>

namespace footwork::theme {

// In pixels.
constexpr double gripReach = 7;
constexpr double knobDistance = 20;
constexpr double outlineGap = 4;

/// Where an actor can be taken hold of, in a widget.
struct Grips {
    QPointF anchor;
    QPolygonF outline; ///< Clockwise from its upper left corner.
    QPointF knobFoot;
    QPointF knob;
    Pose pose;
    std::optional<QRectF> bounds; ///< Of what it shows, on the game's screen.
};

/// A point of the screen in the widget, and never so far out that painting it would be slow.
QPointF placed(const QTransform& toWidget, const Vector3& point);

/// A frame is held by the box around its children. Empty if the actor is not among the appearances.
std::optional<Grips> gripsOf(const Scene& scene, const std::vector<Appearance>& appearances, std::size_t actor,
                             const QTransform& toWidget, const QRect& widget);

} // namespace footwork::theme
