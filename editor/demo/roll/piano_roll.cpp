#include "editor/demo/roll/piano_roll.h"

#include "editor/demo/roll/roll_painter.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

namespace footwork::demo {
namespace {

// In pixels.
constexpr double narrowestFrame = 0.02;
constexpr double widestFrame = 40;

} // namespace

PianoRoll::PianoRoll(DemoState& state) : m_state(state)
{
    setObjectName("roll");
    setAccessibleName(tr("Piano roll"));
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&state.document, &DemoDocument::changed, this, &PianoRoll::fitScrollBar);
    connect(&state.document, &DemoDocument::runAdvanced, this, &PianoRoll::fitScrollBar);
    connect(&state.document, &DemoDocument::levelChanged, this, [this] { m_drag.reset(); });
    connect(&state.selection, &FrameSelection::changed, viewport(), qOverload<>(&QWidget::update));
    connect(&state.recorder, &Recorder::recordingChanged, viewport(), qOverload<>(&QWidget::update));
    connect(&state.playhead, &Playhead::moved, this, [this] {
        if (!m_drag) {
            reveal(m_state.playhead.time());
        }
        viewport()->update();
    });
}

RollLayout PianoRoll::rollLayout() const
{
    return {viewport()->size(), fontMetrics().height(), horizontalScrollBar()->value() / m_frameWidth, m_frameWidth};
}

void PianoRoll::zoomBy(double factor)
{
    zoomAround(m_state.playhead.time(), factor);
}

void PianoRoll::showWholeDemo()
{
    zoomAround(0, rollLayout().ruler().width() / (1.03 * (m_state.document.length().value + 1)) / m_frameWidth);
    horizontalScrollBar()->setValue(0);
}

void PianoRoll::pointAt(Range<Frame> frames)
{
    m_pointed = frames;
    viewport()->update();
}

QSize PianoRoll::minimumSizeHint() const
{
    const int line = fontMetrics().height();
    return {line * 16, 5 * (line + 5) + horizontalScrollBar()->sizeHint().height()};
}

bool PianoRoll::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        showHint({});
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void PianoRoll::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(viewport());
    paintRoll(painter, palette(), rollLayout(), m_state, m_pointed);
}

void PianoRoll::resizeEvent(QResizeEvent* /*event*/)
{
    fitScrollBar();
}

void PianoRoll::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape) {
        event->ignore();
    } else if (const std::optional<RollDrag> drag = std::exchange(m_drag, {})) {
        drag->cancel();
    } else {
        m_state.selection.set({});
    }
}

void PianoRoll::mousePressEvent(QMouseEvent* event)
{
    const RollLayout layout = rollLayout();
    if (m_drag || event->pos().x() < layout.left() || event->button() == Qt::MiddleButton) {
        return;
    }
    m_state.recorder.stop();
    m_dragFrame = layout.frameAt(event->pos().x());
    m_hasDragged = false;
    // Set first, so that a seek by the press itself does not scroll the roll under the pointer.
    m_drag.emplace();
    m_drag = beginDrag(m_state, layout, *event);
}

void PianoRoll::mouseMoveEvent(QMouseEvent* event)
{
    const RollLayout layout = rollLayout();
    const int x = event->pos().x();
    if (!m_drag) {
        viewport()->setCursor(cursorAt(m_state, layout, event->pos()));
    } else if (const Frame frame = layout.frameAt(x); std::exchange(m_dragFrame, frame) != frame) {
        m_hasDragged = true;
        m_drag->move(frame);
        const int beyond = x - std::clamp(x, layout.left(), viewport()->width());
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + std::clamp(beyond, -16, 16));
    }
    showHint(event->pos());
}

void PianoRoll::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (m_drag && !m_hasDragged) {
        m_drag->click();
    }
    m_drag.reset();
}

void PianoRoll::wheelEvent(QWheelEvent* event)
{
    const int turn = event->angleDelta().x() + event->angleDelta().y();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomAround(rollLayout().axis().valueAt(event->position().x()), std::pow(1.25, turn / 120.0));
    } else {
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - turn);
    }
}

void PianoRoll::zoomAround(double frame, double factor)
{
    const double onScreen = frame * m_frameWidth - horizontalScrollBar()->value();
    m_frameWidth = std::clamp(m_frameWidth * factor, narrowestFrame, widestFrame);
    fitScrollBar();
    horizontalScrollBar()->setValue(static_cast<int>(frame * m_frameWidth - onScreen));
}

/// There is always room after the end, to paint in.
void PianoRoll::fitScrollBar()
{
    const int page = rollLayout().ruler().width();
    const Frame end = std::max(m_state.document.length(), m_state.playhead.frame());
    QScrollBar* bar = horizontalScrollBar();
    const int most = std::max(static_cast<int>(end.value * m_frameWidth) - page / 8, 0);
    bar->setRange(0, m_drag ? std::max(most, bar->value()) : most);
    bar->setPageStep(page);
    bar->setSingleStep(page / 16);
    viewport()->update();
}

/// Playback scrolls smoothly once the playhead is three quarters of the way across.
void PianoRoll::reveal(double frame)
{
    fitScrollBar();
    QScrollBar* bar = horizontalScrollBar();
    const int x = static_cast<int>(frame * m_frameWidth);
    const int page = bar->pageStep();
    if (page > 0) {
        bar->setValue(std::clamp(bar->value(), x - page * 3 / 4, x - page / 8));
    }
}

void PianoRoll::showHint(std::optional<QPoint> point)
{
    QString hint;
    if (const RollLayout layout = rollLayout(); point && point->x() >= layout.left()) {
        const Frame frame = layout.frameAt(point->x());
        QStringList facts;
        if (const Run* run = m_state.document.run()) {
            for (const Event& event : std::ranges::equal_range(run->events(), frame, {}, &Event::frame)) {
                facts += markName(event);
            }
            facts.removeAll(QString());
            facts.removeDuplicates();
        }
        if (frame < m_state.document.length() && !isPlayable(m_state.document.inputs(), frame)) {
            facts += tr("no keyboard could play this jump");
        }
        hint = facts.isEmpty() ? tr("Pointing at %1.") : tr("Pointing at %1: %2.");
        hint = facts.isEmpty() ? hint.arg(frame.value) : hint.arg(frame.value).arg(facts.join(", "));
        hint += "  " + (layout.laneAt(*point) ? tr("Drag to paint or move, right-drag to erase, Shift+drag to select.")
                                              : tr("Drag in the ruler to scrub, or just under it to select."));
    }
    if (std::exchange(m_hint, hint) != hint) {
        emit hintChanged();
    }
}

} // namespace footwork::demo
