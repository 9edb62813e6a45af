#include "editor/chart/timeline/pointer_tool.h"

#include "editor/chart/gimmicks/cue_lanes.h"
#include "editor/shell/keys/presets.h"

#include <QApplication>
#include <QMouseEvent>

namespace footwork {
namespace {

using Part = Hit::Part;

constexpr Qt::KeyboardModifiers selecting = Qt::ShiftModifier | Qt::AltModifier;

} // namespace

void PointerTool::press(const Scene& scene, const QMouseEvent& event)
{
    if (cancel()) {
        return;
    }
    const Hit hit = hitAt(scene, event.position());
    if (event.button() == Qt::LeftButton) {
        m_drag = pressInCueLanes(m_state, scene, event.position());
        pressLeft(m_press.emplace(Press{event.position(), event.modifiers(), hit}));
    } else if (event.button() == Qt::RightButton && !chosenKeyPreset(m_state.settings).hasContextMenu) {
        m_state.selection.clear();
    } else if (event.button() == Qt::RightButton && isEditable(hit) &&
               !hit.item().minus(m_state.selection.items()).isEmpty()) {
        m_state.selection.select(hit.item());
    } else if (event.button() == Qt::MiddleButton) {
        m_state.cursor.moveTo(hit.row);
    }
}

void PointerTool::doubleClick(const Scene& scene, const QMouseEvent& event)
{
    const Hit hit = hitAt(scene, event.position());
    if (event.button() == Qt::LeftButton && hit.part == Part::Segment && isEditable(hit)) {
        m_state.selection.select(hit.item());
        emit segmentDoubleClicked();
    } else if (event.button() == Qt::LeftButton && hit.part == Part::Column) {
        m_press = {event.position(), event.modifiers(), hit};
        startStroke(hit, event.modifiers());
    } else if (hit.part != Part::Lane) {
        press(scene, event);
    }
}

void PointerTool::move(const Scene& scene, QPointF point)
{
    if (!m_press) {
        return;
    }
    m_press->hasMoved =
        m_press->hasMoved || (point - m_press->point).manhattanLength() >= QApplication::startDragDistance() / 2.0;
    if (m_press->hasMoved) {
        if (!m_drag) {
            m_drag = dragFor(scene, *m_press);
        }
        m_drag->move(scene, point);
    }
}

void PointerTool::release()
{
    const std::optional<Press> press = std::exchange(m_press, std::nullopt);
    if (!std::exchange(m_drag, nullptr) && press) {
        click(*press);
    }
}

bool PointerTool::cancel()
{
    m_press.reset();
    const std::unique_ptr<Drag> drag = std::exchange(m_drag, nullptr);
    if (drag) {
        drag->cancel();
    }
    return drag != nullptr;
}

void PointerTool::pressLeft(const Press& press)
{
    const Hit& hit = press.hit;
    const bool isInColumn = hit.part == Part::Column || hit.part == Part::Note;
    if (isInColumn && m_state.tools.mousePlacesNotes()) {
        startStroke(hit, press.modifiers);
    } else if (isEditable(hit) && !(press.modifiers & selecting) &&
               !hit.item().minus(m_state.selection.items()).isEmpty()) {
        m_state.selection.select(hit.item());
    }
}

std::unique_ptr<Drag> PointerTool::dragFor(const Scene& scene, const Press& press)
{
    const Hit& hit = press.hit;
    if (!isEditable(hit) || (press.modifiers & selecting)) {
        return dragBox(m_state, scene, press.point, press.modifiers);
    }
    if (hit.part == Part::Tail) {
        return dragStroke(m_state, NoteStroke(m_state.document.notes(), hit.column, hit.note.lastRow(), {}));
    }
    return hit.part == Part::Grip ? dragLength(m_state, scene, press.point, hit)
                                  : dragSelection(m_state, scene, press.point, hit);
}

void PointerTool::click(const Press& press)
{
    const Hit& hit = press.hit;
    Selection& selection = m_state.selection;
    if (press.modifiers & selecting) {
        if (isEditable(hit)) {
            const bool adds = press.modifiers.testFlag(Qt::ShiftModifier);
            selection.select(adds ? selection.items().plus(hit.item()) : selection.items().minus(hit.item()));
        }
    } else if (isEditable(hit)) {
        selection.select(hit.item());
        if (hit.isOnSegment()) {
            emit segmentClicked();
        }
    } else if (hit.part == Part::Lane) {
        emit laneClicked(hit.segment.kind, isTiming(hit.segment.kind) ? std::max(hit.row, Row(0)) : hit.row);
    } else {
        selection.clear();
    }
}

void PointerTool::startStroke(const Hit& hit, Qt::KeyboardModifiers modifiers)
{
    if (hit.row >= Row(0)) {
        m_drag = dragStroke(m_state, {m_state.document.notes(), hit.column, hit.row,
                                      m_state.penFor(modifiers.testFlag(Qt::ShiftModifier))});
    }
}

bool PointerTool::isEditable(const Hit& hit) const
{
    return hit.part == Part::Note || hit.part == Part::Tail ||
           (hit.isOnSegment() && !isReadOnlyLane(m_state.document, hit.segment.kind));
}

} // namespace footwork
