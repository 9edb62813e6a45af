#include "preview/demo/guide_art.h"

#include "core/demo/edits/parts.h"
#include "preview/demo/colours.h"
#include "preview/demo/level_scene.h"
#include "preview/demo/ninja_art.h"
#include "preview/demo/object_art.h"

namespace footwork::demo {

using colours::faded;

void drawGrid(Sketch& sketch)
{
    const QRectF room = boundsOf(innerCells);
    // Every fourth line is brighter, counted from the middle so that the two halves match.
    const auto colourOf = [](int line, int cells) {
        return faded(colours::steel, std::min(line - 1, cells - 1 - line) % 4 == 0 ? 0.2F : 0.08F);
    };
    for (int column = 1; column < columns; ++column) {
        const double x = column * double{cellSize};
        sketch.line({x, room.top()}, {x, room.bottom()}, 0, colourOf(column, columns));
    }
    for (int row = 1; row < rows; ++row) {
        const double y = row * double{cellSize};
        sketch.line({room.left(), y}, {room.right(), y}, 0, colourOf(row, rows));
    }
}

void drawTile(Sketch& sketch, Cell cell, int tile, const QColor& colour)
{
    sketch.fill(polygonOf(tileKinds.at(static_cast<std::size_t>(tile)), cell), colour);
}

void drawLink(Sketch& sketch, const Placement& object, float opacity)
{
    const Vec from = positionOf(object, true);
    const Vec to = positionOf(object);
    if (!hasSwitch(object) || !isOnMap(from) || !isOnMap(to)) {
        return;
    }
    const QRgb doorColour = object.flag(6) ? colours::lock : colours::trap;
    const QColor colour = faded(object.type == ObjectType::Exit ? colours::exit : doorColour, opacity);
    const int halves = 2 * static_cast<int>(length(to - from) / 10) + 1;
    const Vec dash = (to - from) / halves;
    for (int half = 0; half < halves; half += 2) {
        sketch.line(pointOf(from + dash * half), pointOf(from + dash * (half + 1)), sketch.hair(), colour);
    }
}

void drawRoute(Sketch& sketch, std::span<const Leg> route, float opacity)
{
    const QColor colour = faded(colours::spark, opacity);
    for (std::size_t index = 0; index < route.size(); ++index) {
        const Vec from = route[index].from.centre();
        const Vec step = route[index].to.centre() - from;
        sketch.line(pointOf(from), pointOf(from + step), sketch.hair(), colour);
        if (index % 4 == 0) {
            const Vec tip = from + step * 0.7;
            const Vec back = tip - step * 0.2;
            sketch.polyline({pointOf(back + across(step) * 0.15), pointOf(tip), pointOf(back - across(step) * 0.15)},
                            sketch.hair(), colour);
        }
    }
}

void drawSight(Sketch& sketch, Vec eye, std::span<const Vec> outline, float opacity)
{
    if (outline.empty()) {
        return;
    }
    QPolygonF fan{pointOf(eye)};
    for (const Vec point : outline) {
        fan << pointOf(point);
    }
    sketch.fill(fan << pointOf(outline.front()), faded(colours::danger, opacity));
}

void drawDifference(Sketch& sketch, const Run& before, const Run& after, Frame frame)
{
    const auto index = static_cast<std::size_t>(frame.value);
    const std::span<const Ninja> rest = std::span(before.path()).subspan(index);
    drawPath(sketch, rest.first(std::min<std::size_t>(rest.size(), livePathReach.value)), faded(colours::gold, 0.4F));
    drawRing(sketch, after.path().at(index).position, 16, colours::gold);
}

void drawLooseObjects(Sketch& sketch, const std::vector<Placement>& objects)
{
    const State start(Level{{}, objects});
    for (const ObjectView& object : start.objects()) {
        drawObject(sketch, object);
    }
    for (const Placement& object : objects) {
        drawLink(sketch, object, 1);
        if (object.type == ObjectType::Ninja) {
            drawNinja(sketch, start.ninja(), start.ninja(), 0, Outcome::Unfinished, colours::ninja);
        }
    }
}

} // namespace footwork::demo
