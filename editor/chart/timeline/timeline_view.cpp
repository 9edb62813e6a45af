#include "editor/chart/timeline/timeline_view.h"

#include "editor/chart/analysis/foot_painter.h"
#include "editor/chart/chart_settings.h"
#include "editor/chart/gimmicks/cue_lanes.h"
#include "editor/chart/selection_edits.h"
#include "editor/chart/sync/sync_painter.h"
#include "editor/chart/timeline/chips.h"
#include "editor/chart/timeline/division_labels.h"
#include "editor/chart/timeline/grid_painter.h"
#include "editor/chart/timeline/lane_painter.h"
#include "editor/shell/appearance.h"
#include "editor/shell/keys/key_map.h"

#include <QCoreApplication>
#include <QPainter>
#include <QToolTip>
#include <QWheelEvent>

namespace footwork {

TimelineView::TimelineView(ChartState& state)
    : m_state(state), m_viewport(state), m_noteKeys(state), m_pointer(state), m_chipEditor(new ChipEditor(state, this))
{
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(440, 220);

    const auto repaintAll = [this] { update(); };
    connect(&state.document, &ChartDocument::changed, this, repaintAll);
    connect(&state.document, &ChartDocument::chartShown, this, [this] { m_heldLanes.reset(); });
    connect(&state.music, &Music::changed, this, repaintAll);
    connect(&state.sync, &SyncState::changed, this, repaintAll);
    connect(&state.feet, &FootAnalyst::changed, this, repaintAll);
    connect(&state.playback, &Playback::loopChanged, this, repaintAll);
    connect(&state.cursor, &Cursor::snapChanged, this, repaintAll);
    connect(&state.cues, &CueState::chosenChanged, this, [this] {
        update();
        if (m_state.cues.chosen()) {
            emit segmentChosen();
        }
    });
    connect(&m_viewport, &Viewport::changed, this, repaintAll);
    connect(&state.cursor, &Cursor::moved, this, [this] { m_typesIntoSegment = false; });
    connect(&state.selection, &Selection::changed, this, [this] {
        m_typesIntoSegment = false;
        update();
    });
    connect(&m_pointer, &PointerTool::segmentClicked, this, [this] {
        m_typesIntoSegment = true;
        emit segmentChosen();
    });
    connect(&m_pointer, &PointerTool::segmentDoubleClicked, this, [this] { editSelectedSegment(); });
    connect(&m_pointer, &PointerTool::laneClicked, this, &TimelineView::placeAndEdit);
    m_edgeScroll.setInterval(std::chrono::milliseconds(16));
    connect(&m_edgeScroll, &QTimer::timeout, this, &TimelineView::scrollAtEdge);
}

Scene TimelineView::scene() const
{
    QFont small = font();
    small.setPixelSize(11);
    Colours colours(palette());
    if (m_state.sync.isPanelOpen()) {
        colours.beatLine.setAlpha(110); // They are what is being worked on, over a sound that may be bright.
    }
    return {m_state,
            FieldLayout(m_state.document.notes().size(), m_heldLanes.value_or(LanesInUse(m_state)), size()),
            m_viewport.axis(),
            colours,
            notePalette(m_state.settings.get(settings::notePalette)),
            small,
            m_viewport.cursorY(),
            m_viewport.zoom()};
}

void TimelineView::placeAndEdit(SegmentKind kind, Row row)
{
    m_chipEditor->finish();
    try {
        requireSupport(m_state.document.song(), kind);
    } catch (const Failure& failure) {
        emit m_state.document.refused(failure.diagnostic(), [this, kind, row] { placeAndEdit(kind, row); });
        return;
    }
    if (Gesture placing; placeSegment(m_state, kind, row, &placing)) {
        emit segmentChosen();
        editSelectedSegment(placing.hasStep ? std::optional(placing) : std::nullopt);
    }
}

void TimelineView::editSelectedSegment(std::optional<Gesture> placing)
{
    const std::optional<PlacedSegment> placed = m_state.selection.onlySegment();
    if (!placed) {
        return;
    }
    const Beat beat = m_state.document.shownBeat(placed->segment, placed->kind);
    if (!m_viewport.visibleRows().contains(toRow(beat))) {
        m_state.cursor.moveTo(beat);
    }
    const Scene now = scene();
    m_chipEditor->open(*placed, chipOf(now, placed->segment, placed->kind).rect, placing);
}

void TimelineView::escape()
{
    if (!m_pointer.cancel()) {
        m_state.selection.clear();
    }
    update();
}

bool TimelineView::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        if (const auto& key = *static_cast<QKeyEvent*>(event);
            startsTyping(key) || moveWhileDrawing(key) || m_noteKeys.claims(key)) {
            event->accept();
            return true;
        }
    }
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Scene now = scene();
        QToolTip::showText(help->globalPos(),
                           plainToolTip(explain(now, hitAt(now, help->pos())) + explainCueLanes(now, help->pos())),
                           this, QRect(help->pos(), QSize()).adjusted(-6, -6, 6, 6));
        return true;
    }
    return QWidget::event(event);
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    const Scene now = scene();
    const FieldLayout& layout = now.layout;
    const Hit hovered = m_pointerPosition && !m_pointer.drag() ? hitAt(now, *m_pointerPosition) : Hit();
    QPainter painter(this);
    painter.fillRect(0, 0, layout.field.left(), height(), now.colours.ground);
    painter.fillRect(QRect(layout.field.topRight(), QPoint(layout.lanesLeft(), height())), now.colours.ground);
    painter.fillRect(layout.right(), 0, std::max(width() - layout.right(), 0), height(), now.colours.ground);
    m_soundPainter.paint(painter, now);
    paintLaneGrounds(painter, now, hovered.isInLanes() ? std::optional(hovered.segment.kind) : std::nullopt);
    paintRegions(painter, now);
    if (const GameTiming* trial = m_state.sync.audition.timing()) {
        paintTrialGrid(painter, now, *trial);
    } else {
        paintGrid(painter, now, m_state.document.timing().bars());
        paintPins(painter, now);
    }
    m_notePainter.paint(painter, now);
    paintCueLanes(painter, now);
    if (m_laneUnderlay) {
        m_laneUnderlay(painter, now);
    }
    paintDivisionLabels(painter, now);
    paintFootMarks(painter, now, m_state.feet, m_footMarks);
    paintLanes(painter, now);
    paintHover(painter, now, hovered);
    paintHint(painter, now);
    if (const Drag* drag = m_pointer.drag()) {
        drag->paint(painter, now);
    }
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/)
{
    m_viewport.setHeight(height());
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    if (startsTyping(*event)) {
        m_typesIntoSegment = false;
        editSelectedSegment();
        QCoreApplication::sendEvent(m_chipEditor, event);
    } else if (QAction* move = moveWhileDrawing(*event)) {
        move->trigger();
    } else if (!m_noteKeys.press(*event)) {
        QWidget::keyPressEvent(event);
    }
}

void TimelineView::keyReleaseEvent(QKeyEvent* event)
{
    if (!m_noteKeys.release(*event)) {
        QWidget::keyReleaseEvent(event);
    }
}

void TimelineView::focusOutEvent(QFocusEvent* /*event*/)
{
    m_noteKeys.releaseAll();
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    m_pointer.press(scene(), *event);
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    m_pointer.doubleClick(scene(), *event);
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    m_pointerPosition = event->position();
    const Scene now = scene();
    if (!Range<double>{1.0 * now.layout.lanesLeft(), 1.0 * now.layout.right()}.contains(event->position().x())) {
        m_heldLanes.reset();
    } else if (!m_heldLanes) {
        m_heldLanes = LanesInUse(m_state);
    }
    if (event->buttons() == Qt::NoButton) {
        showPointerShape(hitAt(now, event->position()));
    }
    m_pointer.move(now, event->position());
    if (m_pointer.drag() && !m_edgeScroll.isActive()) {
        m_edgeScroll.start();
    }
    update();
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_pointer.release();
        update();
    }
}

void TimelineView::leaveEvent(QEvent* /*event*/)
{
    m_pointerPosition.reset();
    m_heldLanes.reset();
    update();
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    m_chipEditor->finish();
    const int turn = event->angleDelta().y();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        m_viewport.setZoom(m_viewport.zoom() * std::pow(Viewport::zoomStep, static_cast<double>(turn) / wheelNotch));
    } else if (const int steps = m_wheel.turn(turn); steps != 0) {
        m_viewport.scroll(-steps * m_viewport.axis().direction());
    }
    m_pointer.move(scene(), event->position());
}

bool TimelineView::startsTyping(const QKeyEvent& event) const
{
    const QString text = event.text();
    return m_typesIntoSegment && !text.isEmpty() && text[0].isPrint() && !text[0].isSpace() &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

/// The Shift or Alt that was held for a note key is still down, and must not change what the arrow keys do.
QAction* TimelineView::moveWhileDrawing(const QKeyEvent& event) const
{
    if (m_noteKeys.isDrawing() && event.key() >= Qt::Key_Home && event.key() <= Qt::Key_PageDown) {
        for (QAction* action : actions()) {
            if (action->shortcuts().contains(QKeySequence(event.key()))) {
                return action;
            }
        }
    }
    return nullptr;
}

void TimelineView::scrollAtEdge()
{
    if (!m_pointer.drag() || !m_pointerPosition) {
        m_edgeScroll.stop();
        return;
    }
    const QPointF point = *m_pointerPosition;
    if (const double beyond = point.y() - std::clamp<double>(point.y(), 0, height());
        beyond != 0 && !m_state.cursor.isPlaying()) {
        m_viewport.scrollPixels(beyond / 2 * m_viewport.axis().direction());
        m_pointer.move(scene(), point);
    }
}

void TimelineView::showPointerShape(const Hit& hit)
{
    if (hit.part == Hit::Part::Tail || hit.part == Hit::Part::Grip) {
        setCursor(Qt::SizeVerCursor);
    } else if (hit.part == Hit::Part::Segment || (hit.part == Hit::Part::Note && !m_state.tools.mousePlacesNotes())) {
        setCursor(Qt::OpenHandCursor);
    } else {
        unsetCursor();
    }
}

void TimelineView::paintHover(QPainter& painter, const Scene& scene, const Hit& hit)
{
    if (hit.part == Hit::Part::Column && m_state.tools.mousePlacesNotes() && hit.row >= Row(0)) {
        const Pen pen = m_state.penFor(false);
        m_notePainter.paintGhost(painter, scene,
                                 {hit.row, {}, hasTail(pen.type) ? NoteType::Tap : pen.type, pen.player}, hit.column);
    } else if (hit.part == Hit::Part::Lane && (hit.row >= Row(0) || !isTiming(hit.segment.kind))) {
        paintChipGhost(painter, scene, hit.segment.kind, hit.row);
    } else if (hit.part == Hit::Part::Segment) {
        paintUnfoldedChip(painter, scene, hit.segment);
    }
}

void TimelineView::paintHint(QPainter& painter, const Scene& scene) const
{
    const ChartDocument& document = m_state.document;
    QString hint;
    if (!document.chart()) {
        hint = document.song().charts.empty() ? tr("This song has no charts yet.\nAdd one with + in the Charts panel.")
                                              : tr("This is the song’s timing.\nChoose a chart to see notes.");
    } else if (!document.stepsType()) {
        hint = tr("The game does not know this chart’s type.\nIts notes stay in the file as they are.");
    } else if (noteCount(document.notes()) == 0 && !m_state.sync.isPanelOpen()) {
        hint = tr("Digit keys place notes. Hold one\nand move to draw a hold.\n%1 and %2 move, %3 plays.")
                   .arg(keyOf(*this, "go.up"), keyOf(*this, "go.down"), keyOf(*this, "playback.play"));
    } else {
        return;
    }
    painter.setFont(font());
    const QRect text = painter.boundingRect(scene.layout.field, Qt::AlignCenter | Qt::TextWordWrap, hint);
    painter.fillRect(text + QMargins(spacing::medium, spacing::medium, spacing::medium, spacing::medium),
                     withAlpha(scene.colours.ground, 220));
    painter.setPen(scene.colours.faintText);
    painter.drawText(text, Qt::AlignCenter | Qt::TextWordWrap, hint);
}

} // namespace footwork
