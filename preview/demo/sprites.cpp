#include "preview/demo/sprites.h"

#include "preview/demo/colours.h"

#include <QPainter>

namespace footwork::demo {
namespace {

constexpr QRgb hull = 0x252b38;

void use(QPainter& painter, const QBrush& fill, const QColor& outline = Qt::transparent, double width = 1.4)
{
    painter.setBrush(fill);
    painter.setPen(QPen(outline, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void disc(QPainter& painter, QPointF centre, double radius, const QColor& fill, const QColor& outline = Qt::transparent)
{
    use(painter, fill, outline);
    painter.drawEllipse(centre, radius, radius);
}

void box(QPainter& painter, const QRectF& area, const QColor& fill, const QColor& outline = Qt::transparent)
{
    use(painter, fill, outline);
    painter.drawRoundedRect(area, 1.8, 1.8);
}

void stroke(QPainter& painter, std::initializer_list<QPointF> points, const QColor& colour, double width = 1.4)
{
    use(painter, Qt::NoBrush, colour, width);
    painter.drawPolyline(points.begin(), static_cast<int>(points.size()));
}

void shape(QPainter& painter, std::initializer_list<QPointF> points, const QColor& fill,
           const QColor& outline = Qt::transparent)
{
    use(painter, fill, outline);
    painter.drawPolygon(points.begin(), static_cast<int>(points.size()));
}

void spokes(QPainter& painter, int count, double from, double to, const QColor& colour)
{
    for (int spoke = 0; spoke < count; ++spoke) {
        stroke(painter, {{from, 0}, {to, 0}}, colour, 1.2);
        painter.rotate(360.0 / count);
    }
}

void drone(QPainter& painter, const QColor& colour)
{
    disc(painter, {}, 8.3, hull, colour);
    disc(painter, {3.4, 0}, 2.8, colour);
}

void button(QPainter& painter, const QColor& colour, double half)
{
    box(painter, {-half, -half, 2 * half, 2 * half}, hull, colour);
    disc(painter, {}, half * 0.45, colour);
}

} // namespace

void paintSprite(QPainter& painter, Sprite which)
{
    using namespace colours;
    switch (which) {
    case Sprite::Gold:
        shape(painter, {{0, -4.6}, {4, 0}, {0, 4.6}, {-4, 0}}, gold);
        shape(painter, {{0, -4.6}, {0, 0}, {-4, 0}}, QColor(gold).lighter(135));
        break;
    case Sprite::Mine:
        spokes(painter, 6, 2, 5.2, danger);
        disc(painter, {}, 3, hull, danger);
        break;
    case Sprite::BounceBlock:
        box(painter, {-9, -9, 18, 18}, hull, steel);
        stroke(painter, {{-4, -5}, {4, -2.5}, {-4, 0}, {4, 2.5}, {-4, 5}}, steel, 1);
        break;
    case Sprite::LaunchPad:
        box(painter, {0, -7.5, 3.5, 15}, steel);
        stroke(painter, {{5.5, -4}, {8.5, 0}, {5.5, 4}}, colours::exit);
        break;
    case Sprite::OneWay:
        stroke(painter, {{11, -11}, {11, 11}}, steel, 2);
        for (const double y : {-7.0, 0.0, 7.0}) {
            stroke(painter, {{6, y - 2}, {8.5, y}, {6, y + 2}}, faded(steel, 0.6F), 1);
        }
        break;
    case Sprite::Thwump:
        box(painter, {-8.3, -8.3, 16.6, 16.6}, hull, steel);
        shape(painter, {{4, -9}, {9, -9}, {9, 9}, {4, 9}, {1, 4.5}, {4, 0}, {1, -4.5}}, spark);
        break;
    case Sprite::FloorGuard:
        shape(painter, {{-6, 5.3}, {-4.5, -2}, {0, -5.3}, {4.5, -2}, {6, 5.3}}, hull, spark);
        stroke(painter, {{-2, 0.5}, {2, 0.5}}, spark, 2);
        break;
    case Sprite::Seeker:
        spokes(painter, 8, 8, 11, spark);
        [[fallthrough]];
    case Sprite::ZapDrone:
        drone(painter, spark);
        break;
    case Sprite::LaserDrone:
        drone(painter, danger);
        break;
    case Sprite::ChaingunDrone:
        drone(painter, trap);
        stroke(painter, {{4, 0}, {11.5, 0}}, trap, 3);
        break;
    case Sprite::UnarmedDrone:
        drone(painter, steel);
        break;
    case Sprite::Turret:
        disc(painter, {}, 6, hull, steel);
        disc(painter, {}, 2.6, danger);
        break;
    case Sprite::Crosshair:
        spokes(painter, 4, 2.5, 6.5, danger);
        break;
    case Sprite::Launcher:
        box(painter, {-6, -6, 12, 12}, hull, steel);
        shape(painter, {{0, -3.6}, {3.4, 3}, {-3.4, 3}}, trap);
        break;
    case Sprite::Rocket:
        shape(painter, {{-5, -1.6}, {-12, 0}, {-5, 1.6}}, gold);
        shape(painter, {{4, 0}, {1, -2.2}, {-4, -2.2}, {-6, -3.6}, {-6, 3.6}, {-4, 2.2}, {1, 2.2}}, trap);
        break;
    case Sprite::ExitShut:
        box(painter, {-10, -11.3, 20, 22.6}, hull, faded(colours::exit, 0.7F));
        stroke(painter, {{0, -11}, {0, 11}}, faded(colours::exit, 0.7F));
        break;
    case Sprite::ExitOpen:
        box(painter, {-10, -11.3, 20, 22.6}, faded(colours::exit, 0.45F), colours::exit);
        stroke(painter, {{-4, 2}, {0, -3}, {4, 2}}, ninja, 1.8);
        break;
    case Sprite::ExitSwitch:
        button(painter, colours::exit, 5.3);
        break;
    case Sprite::LockSwitch:
        button(painter, lock, 4.2);
        break;
    case Sprite::TrapSwitch:
        button(painter, trap, 3.4);
        break;
    case Sprite::Dot:
        disc(painter, {}, 3, Qt::white);
        break;
    case Sprite::Count:
        break;
    }
}

} // namespace footwork::demo
