#include "editor/chart/sync/beat_tool.h"

#include "core/chart/edits/refusal.h"
#include "editor/shell/appearance.h"

#include <QToolTip>

namespace footwork {
namespace {

/// Further than this an onset belongs to another subdivision of the beat.
constexpr Seconds longestReach(0.07);

/// How far an onset pulls the pointer.
Seconds reachAt(const ChartAxis& axis, Row row)
{
    constexpr double pixels = 12;
    return std::min(Seconds(pixels / axis.pixelsPerSecond(row)), longestReach);
}

} // namespace

BeatTool::BeatTool(ChartState& state, TimelineView& timeline)
    : QObject(&timeline), m_state(state), m_timeline(timeline), m_nudger(state)
{
    timeline.installEventFilter(this);
}

void BeatTool::moveNearestBeat(LaterBeats later)
{
    const Scene scene = m_timeline.scene();
    const Cursor& cursor = m_state.cursor;
    if (m_pointer && m_pointer->x() < scene.layout.lanesLeft() && !cursor.isPlaying()) {
        const Row row = std::max(cursor.snap().nearest(scene.axis.beatAt(m_pointer->y())), Row(0));
        const Seconds time = scene.axis.timeAt(m_pointer->y());
        moveBeatTo(row, onsetNear(time, reachAt(scene.axis, row)).value_or(time), later, !scene.axis.isByBeat());
        return;
    }
    const Row row = std::max(cursor.row(), Row(0));
    const std::optional<Seconds> onset = onsetNear(cursor.time(), longestReach);
    if (!onset && toBeat(row) == cursor.beat()) {
        emit m_state.document.refused(
            refusal(tr("No sound starts near this beat. Point at where it should be.")).diagnostic(), [] {});
    } else {
        moveBeatTo(row, onset.value_or(cursor.time()), later, false);
    }
}

void BeatTool::togglePin(Row row)
{
    ChartDocument& document = m_state.document;
    const bool unpins = isPinned(document.song(), document.chart(), row);
    document.edit(
        syncLabel(unpins ? tr("Remove the pin") : tr("Pin"), row),
        [=, target = document.target()](Transaction& edit) { (unpins ? unpinBeat : pinBeat)(edit, target, row); });
}

bool BeatTool::eventFilter(QObject* /*watched*/, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        return press(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseMove:
        return move(*static_cast<QMouseEvent*>(event));
    case QEvent::MouseButtonRelease:
        return release();
    case QEvent::Wheel:
        return wheel(*static_cast<QWheelEvent*>(event));
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        return key(*static_cast<QKeyEvent*>(event));
    case QEvent::ToolTip:
        return explain(*static_cast<QHelpEvent*>(event));
    case QEvent::Leave:
        m_pointer.reset();
        m_state.sync.setAim(std::nullopt);
        return false;
    default:
        return false;
    }
}

bool BeatTool::press(const QMouseEvent& event)
{
    const std::optional<Row> row = lineAt(event.position());
    if (!row || event.button() != Qt::LeftButton) {
        return false;
    }
    m_grab.emplace(*row, event.position(), event.position().y() - m_timeline.scene().axis.yOf(*row),
                   m_state.document.timing().tempo());
    return true;
}

bool BeatTool::move(const QMouseEvent& event)
{
    m_pointer = event.position();
    if (!m_grab) {
        const std::optional<Row> row = event.buttons() == Qt::NoButton ? lineAt(event.position()) : std::nullopt;
        m_state.sync.setAim(row);
        if (row) {
            m_timeline.setCursor(Qt::SizeVerCursor);
        }
        return row.has_value();
    }
    Grab& grab = *m_grab;
    grab.hasMoved = grab.hasMoved || std::abs(event.position().y() - grab.start.y()) >= 3;
    if (grab.hasMoved) {
        const ChartAxis axis = m_timeline.scene().axis.under(grab.tempo);
        const Seconds time = axis.timeAt(event.position().y() - grab.offset);
        // Some window managers keep a drag with Alt for themselves.
        const bool movesAlong = event.modifiers().testAnyFlags(Qt::AltModifier | Qt::ControlModifier);
        const bool isFree = event.modifiers().testFlag(Qt::ShiftModifier);
        moveBeatTo(grab.row, isFree ? time : onsetNear(time, reachAt(axis, grab.row)).value_or(time),
                   movesAlong ? LaterBeats::MoveAlong : LaterBeats::StayPinned, !axis.isByBeat(), &grab.gesture);
    }
    return true;
}

bool BeatTool::release()
{
    const std::optional<Grab> grab = std::exchange(m_grab, std::nullopt);
    if (grab && !grab->hasMoved) {
        if (grab->start.x() < m_timeline.scene().layout.field.left()) {
            togglePin(grab->row);
        } else {
            m_state.selection.clear();
        }
    }
    return grab.has_value();
}

bool BeatTool::wheel(const QWheelEvent& event)
{
    const bool isCoarse = event.modifiers() == Qt::ShiftModifier;
    // The same keys are down while a roll or a right-hand hold is drawn, or a selection extended.
    if ((!isCoarse && event.modifiers() != Qt::AltModifier) || !m_state.sync.isPanelOpen() || m_grab ||
        m_timeline.isInGesture()) {
        return false;
    }
    // Alt turns the wheel sideways.
    const int steps = m_wheel.turn(event.angleDelta().y() + event.angleDelta().x());
    const Nudger::Size size = isCoarse ? Nudger::Size::Coarse : Nudger::Size::Fine;
    if (m_timeline.scene().layout.laneAt(event.position().x()) == SegmentKind::Bpm) {
        m_nudger.nudgeBpm(toRow(m_state.cursor.beat()), steps, size);
    } else {
        m_nudger.nudgeOffset(steps, size);
    }
    return true;
}

bool BeatTool::key(QKeyEvent& event)
{
    Audition& audition = m_state.sync.audition;
    const bool givesUp = event.key() == Qt::Key_Escape && (m_grab || audition.isActive());
    const bool applies = (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && audition.isActive();
    if (!givesUp && !applies) {
        return false;
    }
    event.accept();
    if (event.type() == QEvent::ShortcutOverride) {
        return true;
    }
    if (std::optional<Grab> grab = std::exchange(m_grab, std::nullopt)) {
        m_state.cursor.setKeepsTime(!m_timeline.scene().axis.isByBeat());
        m_state.document.abandon(grab->gesture);
        m_state.cursor.setKeepsTime(false);
    } else if (applies) {
        applyAudition(m_state);
    } else {
        audition.discard();
    }
    return true;
}

bool BeatTool::explain(const QHelpEvent& event)
{
    if (!lineAt(event.pos()) || event.pos().x() >= m_timeline.scene().layout.field.left()) {
        return false;
    }
    QToolTip::showText(
        event.globalPos(),
        plainToolTip(tr("Click to pin or unpin the beat, or drag it onto a sound. Shift ignores onsets, and "
                        "Ctrl takes later beats along.")),
        &m_timeline, QRect(event.pos(), QSize()).adjusted(-6, -6, 6, 6));
    return true;
}

/// In the ruler the nearest line, and in the field one that the pointer is on, unless a note is in the way.
std::optional<Row> BeatTool::lineAt(QPointF point) const
{
    if (!m_state.sync.isPanelOpen() || m_state.sync.audition.isActive()) {
        return std::nullopt;
    }
    constexpr double reach = 5;
    const Scene scene = m_timeline.scene();
    const Hit hit = hitAt(scene, point);
    const auto pins = itemsIn(m_state.document.segments(SegmentKind::Bpm),
                              scene.axis.rowsBetween(point.y() - reach, point.y() + reach));
    const Row row = pins.empty() ? hit.row : pins.front().row;
    const bool isFree =
        hit.part == Hit::Part::Nothing || (hit.part == Hit::Part::Column && !m_state.tools.mousePlacesNotes());
    if (row < Row(0) || !isFree || point.x() > scene.layout.field.right()) {
        return std::nullopt;
    }
    const bool hasRoomBetween = scene.axis.pixelsPerBeat(row) * m_state.cursor.snap().step().value > 4 * reach;
    const bool isOnLine = hasRoomBetween && std::abs(scene.axis.yOf(row) - point.y()) <= reach;
    return isOnLine || point.x() < scene.layout.field.left() ? std::optional(row) : std::nullopt;
}

std::optional<Seconds> BeatTool::onsetNear(Seconds time, Seconds reach)
{
    const Seconds bias = m_state.sync.convention.bias();
    const std::optional<Seconds> onset = m_magnet.nearest(m_state.music.sound(), time + bias, reach);
    return onset ? std::optional(*onset - bias) : std::nullopt;
}

/// With `keepsView` the waveform stays under the pointer, and otherwise the cursor stays on its beat.
void BeatTool::moveBeatTo(Row row, Seconds time, LaterBeats later, bool keepsView, Gesture* gesture)
{
    m_state.cursor.setKeepsTime(keepsView);
    m_state.document.edit(
        syncLabel(tr("Move the line"), row),
        [=, target = m_state.document.target()](Transaction& edit) { moveBeat(edit, target, row, time, later); },
        gesture);
    m_state.cursor.setKeepsTime(false);
}

} // namespace footwork
