#include "preview/demo/level_scene.h"

#include "preview/demo/colours.h"
#include "preview/demo/ninja_art.h"
#include "preview/demo/object_art.h"

namespace footwork::demo {
namespace {

using colours::faded;

/// The two frames of a path around a time. Past the end both are the last.
struct Moment {
    Moment(std::span<const Ninja> path, double time)
        : frame(std::min(static_cast<std::size_t>(std::max(time, 0.0)), path.size() - 1)),
          next(std::min(frame + 1, path.size() - 1)),
          blend(frame == next ? 0 : time - static_cast<double>(frame))
    {
    }

    std::size_t frame;
    std::size_t next;
    double blend;
};

Vec between(Vec from, Vec to, double blend)
{
    return from + (to - from) * blend;
}

/// The frames of a path that are in a range, both ends included.
std::span<const Ninja> partOf(std::span<const Ninja> path, std::ptrdiff_t first, std::ptrdiff_t last)
{
    const auto at = [&](std::ptrdiff_t frame) {
        return path.begin() + std::clamp<std::ptrdiff_t>(frame, 0, std::ssize(path));
    };
    return {at(first), at(last + 1)};
}

void drawSolids(Sketch& sketch, const Solids& solids)
{
    for (const QPolygonF& solid : solids.polygons) {
        sketch.fill(solid, colours::tile);
    }
    for (const QLineF& slope : solids.slopes) {
        sketch.line(slope.p1(), slope.p2(), 0, colours::tile);
    }
}

std::vector<ObjectView> objectsAt(const Run& run, const Moment& moment)
{
    State state = run.stateAt(Frame(static_cast<int>(moment.frame)));
    std::vector<ObjectView> objects = state.objects();
    if (moment.blend > 0) {
        state.step(playedAt(run.inputs(), Frame(static_cast<int>(moment.next))));
        const std::vector<ObjectView> later = state.objects();
        for (std::size_t i = 0; i < objects.size(); ++i) {
            ObjectView& object = objects[i];
            object.position = between(object.position, later[i].position, moment.blend);
            if (const std::optional<Vec>& target = later[i].target; object.target && target) {
                object.target = between(*object.target, *target, moment.blend);
            }
        }
    }
    return objects;
}

void drawFigure(Sketch& sketch, std::span<const Ninja> path, double time, Outcome outcome, const QColor& colour)
{
    const Moment moment(path, time);
    drawNinja(sketch, path[moment.frame], path[moment.next], moment.blend,
              moment.frame == moment.next ? outcome : Outcome::Unfinished, colour);
}

/// Draws faintly those that have moved by now, and returns them all as they start.
std::vector<ObjectView> drawMoved(Sketch& sketch, const Run& run, const std::vector<ObjectView>& now)
{
    const State start = run.stateAt(Frame(-1));
    std::vector<ObjectView> objects = start.objects();
    sketch.setOpacity(0.35F);
    for (std::size_t i = 0; i < objects.size(); ++i) {
        if (now[i].position != objects[i].position || now[i].target != objects[i].target) {
            drawObject(sketch, now[i]);
        }
    }
    sketch.setOpacity(1);
    return objects;
}

} // namespace

void drawPath(Sketch& sketch, std::span<const Ninja> path, const QColor& colour)
{
    const double tolerance = 0.4 * sketch.hair();
    std::size_t start = 0;
    for (std::size_t end = 1; end < path.size(); ++end) {
        const Vec from = path[start].position;
        const auto bends = [&] {
            const Vec chord = path[end + 1].position - from;
            const Vec middle = path[(start + end + 1) / 2].position - from;
            const Vec last = path[end].position - from;
            const double room = tolerance * length(chord);
            return std::abs(dot(across(chord), middle)) > room || std::abs(dot(across(chord), last)) > room ||
                   length(chord) + tolerance < length(last) || length(chord) + tolerance < length(middle);
        };
        if (end + 1 == path.size() || bends()) {
            sketch.line(pointOf(from), pointOf(path[end].position), 1.3 * sketch.hair(), colour);
            start = end;
        }
    }
}

void drawScene(Sketch& sketch, const Solids& solids, const Run& run, const SceneOptions& options)
{
    const std::span<const Ninja> path = run.path();
    const Moment moment(path, options.time);
    std::vector<ObjectView> objects = objectsAt(run, moment);
    drawSolids(sketch, solids);
    if (options.showsStart) {
        objects = drawMoved(sketch, run, objects);
    }
    for (const ObjectView& object : objects) {
        drawObject(sketch, object);
    }
    const auto now = static_cast<std::ptrdiff_t>(moment.frame);
    const int reach = options.pathReach.value;
    if (options.showsPath) {
        for (const Ghost& ghost : options.ghosts) {
            drawPath(sketch, partOf(ghost.path, now - reach, now + reach), faded(ghost.colour, 0.5F));
        }
        drawPath(sketch, partOf(path, now - reach, now), colours::path);
    }
    if (options.showsPath && options.showsPathAhead) {
        drawPath(sketch, partOf(path, now, now + reach), faded(colours::path, 0.6F));
        if (run.verdict().outcome == Outcome::Dead) {
            sketch.sprite(Sprite::Crosshair, pointOf(path.back().position), {1, 1});
        }
    }
    const double time = static_cast<double>(moment.frame) + moment.blend;
    const auto frameOf = [](const Event& event) { return event.frame.value; };
    for (auto event = std::ranges::upper_bound(run.events(), time - eventFrames, {}, frameOf);
         event != run.events().end() && frameOf(*event) <= time; ++event) {
        drawEvent(sketch, *event, time - frameOf(*event));
    }
    for (const Ghost& ghost : options.ghosts) {
        drawFigure(sketch, ghost.path, options.time, ghost.outcome, faded(ghost.colour, 0.8F));
    }
    const Outcome outcome = run.verdict().outcome;
    const bool isDead = outcome == Outcome::Dead && moment.frame == moment.next;
    const QRgb alive = options.showsStart ? colours::path : colours::ninja;
    if (!options.showsStart || moment.frame > 0) {
        drawFigure(sketch, path, options.time, outcome, isDead ? colours::danger : alive);
    }
    if (options.showsStart) {
        const Ninja start = run.stateAt(Frame(-1)).ninja();
        drawNinja(sketch, start, start, 0, Outcome::Unfinished, colours::ninja);
    }
    if (options.showsHitboxes) {
        // Those that share a texture are then drawn together.
        std::ranges::sort(objects, {}, &ObjectView::kind);
        for (const ObjectView& object : objects) {
            drawHitbox(sketch, object);
        }
        const Vec centre = between(path[moment.frame].position, path[moment.next].position, moment.blend);
        drawRing(sketch, centre, ninjaRadius, colours::ninja);
    }
}

QPointF positionAt(std::span<const Ninja> path, double time)
{
    const Moment moment(path, time);
    return pointOf(between(path[moment.frame].position, path[moment.next].position, moment.blend));
}

} // namespace footwork::demo
