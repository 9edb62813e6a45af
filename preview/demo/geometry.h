#pragma once

#include "core/demo/tile.h"

#include <QLineF>
#include <QPolygonF>
#include <QTransform>

namespace footwork::demo {

/// With the border.
constexpr QSizeF levelSize(double{cellSize} * columns, double{cellSize} * rows);

constexpr QPointF pointOf(Vec v)
{
    return {v.x, v.y};
}

/// From the level to a view. A zoom of 1 fits the whole level; closer in, the view is as near `centre` as stays on it.
QTransform cameraOn(QSizeF view, QPointF centre, double zoom);

/// The solid part of a tile, all in sight of its first corner.
QPolygonF polygonOf(const Tile& tile, Cell cell);

/// The solid parts of a map. Each polygon is all in sight of its first corner, and a column of full tiles is one.
struct Solids {
    explicit Solids(const Tiles& tiles);

    std::vector<QPolygonF> polygons;
    /// The slopes and arcs among their edges.
    std::vector<QLineF> slopes;
};

} // namespace footwork::demo
