#include "editor/demo/building/build_layer.h"

#include "editor/demo/demo_settings.h"
#include "preview/demo/colours.h"
#include "preview/demo/guide_art.h"
#include "preview/demo/object_art.h"

#include <QKeyEvent>

namespace footwork::demo {
namespace {

using colours::faded;

/// More would hide the level, and be slow to follow a drag.
constexpr std::size_t mostGuides = 48;

std::optional<Vec> arrowOf(const QKeyEvent& event)
{
    const auto way = QList<int>{Qt::Key_Right, Qt::Key_Down, Qt::Key_Left, Qt::Key_Up}.indexOf(event.key());
    const bool isOthers = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::AltModifier);
    return way < 0 || isOthers ? std::nullopt : std::optional(vectorOf(static_cast<Direction>(way)));
}

bool isGuided(const Placement& object)
{
    using enum ObjectType;
    return object.type == Drone || object.type == GaussTurret || object.type == RocketLauncher;
}

void drawBox(Sketch& sketch, const QRectF& box)
{
    sketch.fill(box, faded(colours::path, 0.12F));
    sketch.polyline(box, sketch.hair(), colours::path);
}

} // namespace

BuildLayer::BuildLayer(DemoState& state) : m_state(state), m_bench(state.workbench)
{
    connect(&state.document, &DemoDocument::levelChanged, this, [this] {
        m_survey.reset();
        m_guides.clear();
    });
    connect(&m_bench, &Workbench::changed, this, &BuildLayer::changed);
}

bool BuildLayer::isActive() const
{
    return m_bench.isOn() && !m_state.recorder.isRecording() && !m_state.trial.isOn();
}

void BuildLayer::point(std::optional<Pointer> pointer)
{
    m_pointer = pointer;
    if (!isActive()) {
        return;
    }
    if (pointer && m_bench.isDragging() && m_drag.move) {
        m_hasMoved = m_hasMoved || length(pointer->at - m_press.at) > 4 * pointer->hair;
        if (m_hasMoved) {
            m_drag.move(*pointer);
        }
    }
    emit changed();
}

void BuildLayer::press(const Pointer& pointer, Qt::MouseButton button)
{
    m_bench.endDrag();
    m_press = pointer;
    m_pointer = pointer;
    m_hasMoved = false;
    m_drag = pressTool(m_bench, pointer, button);
}

bool BuildLayer::release()
{
    const bool isIdleClick = m_drag.isBox && !m_hasMoved && m_bench.isDragging();
    m_bench.endDrag();
    m_drag = {};
    emit changed();
    return isIdleClick;
}

bool BuildLayer::wants(const QKeyEvent& event) const
{
    return isActive() && (event.key() == Qt::Key_Escape || (arrowOf(event) && !m_bench.selection().empty()));
}

void BuildLayer::handle(const QKeyEvent& event)
{
    if (const std::optional<Vec> arrow = arrowOf(event)) {
        m_bench.nudge(*arrow, event.modifiers().testFlag(Qt::ControlModifier));
    } else if (m_bench.isDragging()) {
        m_bench.cancelDrag();
    } else if (!m_bench.selection().empty()) {
        m_bench.select({});
    } else {
        m_bench.setTool(Tool::Select);
    }
}

void BuildLayer::drawBelow(Sketch& sketch)
{
    const Level* level = m_bench.level();
    if (!level) {
        return;
    }
    const float routes = isActive() || m_state.settings.get(settings::showsDroneRoutes) ? 0.3F : 0;
    const float sights = m_state.settings.get(settings::showsSight) ? 0.08F : 0;
    std::size_t drawn = 0;
    for (std::size_t index = 0; index < level->objects.size() && routes + sights > 0; ++index) {
        if (isGuided(level->objects[index]) && drawn++ < mostGuides) {
            drawGuide(sketch, level->objects[index], m_guides[index], routes, sights);
        }
    }
    drawn = 0;
    for (const std::size_t index : noticed()) {
        if (isGuided(level->objects[index]) && drawn++ < mostGuides) {
            drawGuide(sketch, level->objects[index], m_guides[index], 1, 0.16F);
        }
    }
    if (const std::optional<Placement> next = nextObject()) {
        Guide guide;
        drawGuide(sketch, *next, guide, 1, 0.16F);
    }
}

void BuildLayer::drawAbove(Sketch& sketch)
{
    if (!isActive()) {
        return;
    }
    drawGrid(sketch);
    const std::vector<Placement>& objects = m_bench.level()->objects;
    for (const Placement& object : objects) {
        drawLink(sketch, object, 0.45F);
    }
    for (const std::size_t index : noticed()) {
        drawLink(sketch, objects[index], 1);
    }
    drawSelection(sketch);
    drawTool(sketch);
}

void BuildLayer::drawGuide(Sketch& sketch, const Placement& object, Guide& guide, float routeOpacity,
                           float sightOpacity)
{
    const Survey& survey = m_survey ? *m_survey : m_survey.emplace(*m_bench.level());
    if (sightOpacity > 0) {
        drawSight(sketch, positionOf(object), guide.sight ? *guide.sight : guide.sight.emplace(survey.sightOf(object)),
                  sightOpacity);
    }
    if (routeOpacity > 0) {
        drawRoute(sketch, guide.route ? *guide.route : guide.route.emplace(survey.routeOf(object)), routeOpacity);
    }
}

std::vector<std::size_t> BuildLayer::noticed() const
{
    LevelSelection selection = isActive() ? m_bench.selection() : LevelSelection();
    if (const std::optional<Part> part = pointedPart()) {
        selection.add(*part);
    }
    return selection.objects();
}

std::optional<Part> BuildLayer::pointedPart() const
{
    if (!m_pointer || !isActive() || m_bench.tool() != Tool::Select || m_bench.isDragging()) {
        return {};
    }
    return partAt(*m_bench.level(), m_pointer->at, m_pointer->reach());
}

std::optional<Placement> BuildLayer::nextObject() const
{
    if (!m_pointer || !isActive() || m_bench.tool() != Tool::Objects || m_bench.isDragging()) {
        return {};
    }
    return placedAt(m_bench.stamp(), m_pointer->at, m_pointer->grid(m_bench));
}

void BuildLayer::drawSelection(Sketch& sketch) const
{
    constexpr double radius = 11;
    const LevelSelection& selection = m_bench.selection();
    if (!selection.cells.isEmpty()) {
        drawBox(sketch, boundsOf(selection.cells));
    }
    for (const Part part : selection.parts) {
        const QPointF centre = pointOf(positionOf(*m_bench.level(), part));
        sketch.polyline(QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius)), sketch.hair(),
                        colours::path);
    }
    if (const std::optional<Part> part = pointedPart()) {
        drawRing(sketch, positionOf(*m_bench.level(), *part), radius, faded(colours::ninja, 0.7F));
    }
    if (m_pointer && m_drag.isBox && m_hasMoved && m_bench.isDragging()) {
        drawBox(sketch, QRectF(pointOf(m_press.at), pointOf(m_pointer->at)).normalized());
    }
}

void BuildLayer::drawTool(Sketch& sketch) const
{
    if (!m_pointer || m_bench.isDragging()) {
        return;
    }
    const QColor ghost = faded(colours::steel, 0.6F);
    if (const std::optional<Placement> next = nextObject()) {
        sketch.setOpacity(0.7F);
        drawLooseObjects(sketch, {*next});
        sketch.setOpacity(1);
    } else if (m_bench.tool() == Tool::Paste) {
        const LevelClip clip = centredOn(m_bench.clip(), m_pointer->at, m_pointer->grid(m_bench));
        if (const QRect cells = clip.selection.cells; !cells.isEmpty()) {
            sketch.fill(boundsOf(cells), faded(colours::air, 0.7F));
            forEachCell(cells, [&](Cell cell) { drawTile(sketch, cell, clip.level.tiles.number(cell), ghost); });
            drawBox(sketch, boundsOf(cells));
        }
        drawLooseObjects(sketch, clip.level.objects);
    } else if (const Cell cell = cellOf(m_pointer->at);
               m_bench.tool() == Tool::Tiles && innerCells.contains(cell.column, cell.row)) {
        drawTile(sketch, cell, m_bench.tile(), ghost);
        drawBox(sketch, boundsOf({cell.column, cell.row, 1, 1}));
    }
}

} // namespace footwork::demo
