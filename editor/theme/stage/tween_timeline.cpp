#include "editor/theme/stage/tween_timeline.h"

#include "core/text/numbers.h"
#include "editor/shell/appearance.h"
#include "editor/theme/stage/curve_menu.h"

#include <QMenu>
#include <QMouseEvent>

namespace footwork::theme {
namespace {

constexpr double edgeReach = 5; ///< Pixels.
/// Leaves room to drag the last step longer.
constexpr double spareRoom = 1.15;

} // namespace

TweenTimeline::TweenTimeline(ThemeState& state) : m_state(state)
{
    setObjectName("tweenTimeline");
    setAccessibleName(tr("Tween timeline"));
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&state.rehearsal, &Rehearsal::changed, this, &TweenTimeline::fitTake);
    connect(&state.playhead, &Playhead::moved, this, qOverload<>(&QWidget::update));
    connect(&state.focus, &Focus::changed, this, [this] {
        m_isZoomed = false;
        fitTake();
    });
}

TimelineLayout TweenTimeline::parts() const
{
    return {rect(), static_cast<double>(fontMetrics().height()), m_shown};
}

void TweenTimeline::fitTake()
{
    // The scale holds still under a drag.
    const bool fits = m_state.rehearsal.take() && !m_isZoomed && !m_retiming;
    setShown(fits ? Range<Seconds>{{}, m_state.rehearsal.take()->length() * spareRoom} : m_shown);
}

void TweenTimeline::setShown(Range<Seconds> shown)
{
    constexpr Seconds shortest(0.05);
    m_shown = {shown.begin, std::max(shown.end, shown.begin + shortest)};
    m_backdrop = {};
    update();
}

void TweenTimeline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const std::shared_ptr<const Take>& take = m_state.rehearsal.take();
    if (!take) {
        painter.fillRect(rect(), palette().base());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("The steps of an element's command appear here."));
        return;
    }
    const QFont small = scaledFont(font(), 0.9);
    if (const QSize pixels = size() * devicePixelRatioF(); m_backdrop.size() != pixels) {
        m_backdrop = QPixmap(pixels);
        m_backdrop.setDevicePixelRatio(devicePixelRatioF());
        m_backdrop.fill(palette().base().color());
        QPainter still(&m_backdrop);
        still.setFont(small);
        m_plots = plotsOf(*take);
        paintTake(still, palette(), parts(), *take, m_plots);
    }
    painter.drawPixmap(0, 0, m_backdrop);
    painter.setFont(small);
    paintMoment(painter, palette(), parts(), *take, m_plots, m_state.playhead.time());
}

void TweenTimeline::changeEvent(QEvent* event)
{
    m_backdrop = {};
    QWidget::changeEvent(event);
}

std::optional<std::size_t> TweenTimeline::edgeAt(QPointF point) const
{
    const TimelineLayout layout = parts();
    std::optional<std::size_t> nearest;
    if (!m_state.rehearsal.take() || !layout.blocks.contains(point)) {
        return nearest;
    }
    const std::vector<Step>& steps = m_state.rehearsal.take()->steps();
    double least = edgeReach;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (const double gap = std::abs(layout.blockOf(steps[index]).right() - point.x()); gap < least) {
            least = gap;
            nearest = index;
        }
    }
    return nearest;
}

std::optional<std::size_t> TweenTimeline::stepAt(QPointF point) const
{
    if (!m_state.rehearsal.take()) {
        return std::nullopt;
    }
    const TimelineLayout layout = parts();
    const std::vector<Step>& steps = m_state.rehearsal.take()->steps();
    const auto found =
        std::ranges::find_if(steps, [&](const Step& step) { return layout.blockOf(step).contains(point); });
    return found == steps.end() ? std::nullopt : std::optional<std::size_t>(found - steps.begin());
}

void TweenTimeline::showInText(const Step& step)
{
    const MetricsFile& file = m_state.document.file();
    const Element& element = *m_state.rehearsal.element();
    const Metric* metric = file.find(element.group, element.key(step.origin.name));
    if (metric && metric->value == step.origin.script->text) {
        emit m_state.focus.textWanted(file.fileSpan(*metric, step.origin.statement->whole), false);
    }
}

void TweenTimeline::offerCurves(QPoint point)
{
    if (const std::optional<std::size_t> step = stepAt(point)) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillCurveMenu(*menu, m_state, *step);
        menu->popup(mapToGlobal(point));
    }
}

void TweenTimeline::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_state.rehearsal.take()) {
        return;
    }
    const std::shared_ptr<const Take> take = m_state.rehearsal.take();
    const std::optional<std::size_t> edge = edgeAt(event->position());
    if (const std::optional<std::size_t> step = edge ? edge : stepAt(event->position())) {
        showInText(take->steps()[*step]);
    }
    if (edge && m_state.gesture.begin(tr("Retime %1").arg(m_state.rehearsal.label()))) {
        m_retiming = {take, *edge, event->position().x()};
    } else {
        m_state.playhead.parkAt(Seconds(parts().axis.valueAt(event->position().x())));
    }
}

void TweenTimeline::mouseMoveEvent(QMouseEvent* event)
{
    const Axis axis = parts().axis;
    if (m_retiming) {
        const Step& step = m_retiming->take->steps()[m_retiming->step];
        const double change = (event->position().x() - m_retiming->pressedAt) / axis.pixelsPerUnit();
        const int decimals = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 2;
        const Seconds duration(change == 0 ? step.time.length().value
                                           : std::max(0.0, roundTo(step.time.length().value + change, decimals)));
        m_state.gesture.update([&](ElementEdit& edit) { edit.retime(step, duration); });
    } else if (event->buttons().testFlag(Qt::LeftButton) && m_state.rehearsal.take()) {
        m_state.playhead.parkAt(Seconds(axis.valueAt(event->position().x())));
    } else {
        setCursor(edgeAt(event->position()) ? Qt::SplitHCursor : Qt::ArrowCursor);
        setToolTip(stepAt(event->position()) ? tr("Drag the end to retime this step. Right-click to change its curve.")
                                             : QString());
    }
}

void TweenTimeline::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && std::exchange(m_retiming, std::nullopt)) {
        m_state.gesture.finish();
        fitTake();
        m_state.playhead.replay();
    }
}

void TweenTimeline::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && stepAt(event->position()) && !edgeAt(event->position())) {
        offerCurves(event->pos());
    } else {
        mousePressEvent(event);
    }
}

void TweenTimeline::contextMenuEvent(QContextMenuEvent* event)
{
    if (!m_retiming) {
        offerCurves(event->pos());
    }
}

void TweenTimeline::wheelEvent(QWheelEvent* event)
{
    if (!m_state.rehearsal.take() || m_retiming) {
        return;
    }
    const Seconds whole = m_state.rehearsal.take()->length() * spareRoom;
    const double notches = (event->angleDelta().y() + event->angleDelta().x()) / 120.0;
    Seconds length = m_shown.length();
    Seconds begin = m_shown.begin - length * (notches / 8);
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const Seconds pointed(parts().axis.valueAt(event->position().x()));
        length = std::min(length * std::pow(0.8, notches), whole);
        begin = pointed - (pointed - m_shown.begin) * (length.value / m_shown.length().value);
    }
    begin = std::max(Seconds(), std::min(begin, whole - length));
    m_isZoomed = length < whole;
    setShown({begin, begin + length});
}

void TweenTimeline::keyPressEvent(QKeyEvent* event)
{
    Playhead& playhead = m_state.playhead;
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        m_state.gesture.cancel();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        playhead.stepFrames(key == Qt::Key_Left ? -1 : 1);
    } else if ((key == Qt::Key_Home || key == Qt::Key_End) && m_state.rehearsal.take()) {
        playhead.parkAt(key == Qt::Key_Home ? Seconds() : m_state.rehearsal.take()->length());
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace footwork::theme
