#include "preview/demo/geometry.h"

namespace footwork::demo {

QPolygonF polygonOf(const Tile& tile, Cell cell)
{
    std::vector<Vec> outline = outlineOf(tile, 8);
    // A bowl is hollow, and is all in sight only from its solid corner.
    std::ranges::rotate(outline, std::ranges::min_element(outline, {}, [&](Vec v) { return dot(v, tile.facing); }));
    QPolygonF polygon;
    for (const Vec corner : outline) {
        polygon << pointOf(cell.centre() + corner);
    }
    return polygon;
}

QTransform cameraOn(QSizeF view, QPointF centre, double zoom)
{
    const double scale = zoom * std::min(view.width() / levelSize.width(), view.height() / levelSize.height());
    const auto origin = [scale](double wanted, double viewSide, double levelSide) {
        const double margin = std::min(viewSide / scale, levelSide) / 2;
        return viewSide / 2 - scale * std::clamp(std::isnan(wanted) ? 0 : wanted, margin, levelSide - margin);
    };
    return QTransform::fromTranslate(origin(centre.x(), view.width(), levelSize.width()),
                                     origin(centre.y(), view.height(), levelSize.height()))
        .scale(scale, scale);
}

Solids::Solids(const Tiles& tiles)
{
    for (int column = 0; column < columns; ++column) {
        int fullFrom = 0;
        for (int row = 0; row <= rows; ++row) {
            const Tile& tile = tiles.at({column, row});
            if (tile.shape == Shape::Full) {
                continue;
            }
            if (const int top = std::exchange(fullFrom, row + 1); top < row) {
                QPolygonF block(QRectF(QRect(column * cellSize, top * cellSize, cellSize, (row - top) * cellSize)));
                block.removeLast();
                polygons.push_back(block);
            }
            if (tile.shape != Shape::Empty) {
                polygons.push_back(polygonOf(tile, {column, row}));
            }
        }
    }
    for (const QPolygonF& solid : polygons) {
        for (qsizetype i = 0; i < solid.size(); ++i) {
            if (const QLineF edge(solid[i], solid[(i + 1) % solid.size()]); edge.dx() != 0 && edge.dy() != 0) {
                slopes.push_back(edge);
            }
        }
    }
}

} // namespace footwork::demo
