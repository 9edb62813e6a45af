#include "editor/theme/stage/tween_timeline.h"

#include "core/text/numbers.h"
#include "core/theme/edits/lua_edits.h"
#include "editor/shell/appearance.h"
#include "editor/theme/stage/curve_menu.h"

#include <QFileInfo>
#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>

namespace footwork::theme {
namespace {

constexpr double edgeReach = 5; ///< Pixels.
/// Leaves room to drag the last step longer.
constexpr double spareRoom = 1.15;

/// Empty if it is written in another file.
std::optional<Span> spanOf(const Step& step, const Element* element, const MetricsFile& file)
{
    if (!element) {
        return spanInFile(step.origin, step.origin.statement->whole, file.text());
    }
    const Metric* metric = file.find(element->group, element->key(step.origin.name));
    return metric && metric->value == step.origin.script->text
               ? std::optional(file.fileSpan(*metric, step.origin.statement->whole))
               : std::nullopt;
}

/// A background may loop for many seconds, which would leave the selected actor's steps too thin to read or drag.
Seconds fittedLength(const Take* selected, Seconds whole)
{
    constexpr Seconds shortest(1);
    if (!selected || selected->steps().empty()) {
        return whole;
    }
    const Seconds own = std::max(shortest, selected->steps().back().time.end * 2.0);
    return own * 2.0 < whole ? own : whole;
}

} // namespace

TweenTimeline::TweenTimeline(ThemeState& state) : m_state(state), m_scroll(new QScrollBar(Qt::Vertical, this))
{
    setObjectName("tweenTimeline");
    setAccessibleName(tr("Tween timeline"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_scroll->setCursor(Qt::ArrowCursor);
    connect(m_scroll, &QScrollBar::valueChanged, this, &TweenTimeline::layOut);
    connect(&state.selection, &Selection::changed, this, &TweenTimeline::followSelection);
    connect(&state.playhead, &Playhead::moved, this, qOverload<>(&QWidget::update));
    connect(&state.focus, &Focus::changed, this, [this] {
        m_isZoomed = m_isZoomed && hasFocus();
        followSelection();
    });
}

Seconds TweenTimeline::wholeLength() const
{
    constexpr Seconds shortest(0.05);
    const std::shared_ptr<const Recording>& recording = m_state.rehearsal.recording();
    return std::max(shortest, (recording ? recording->scene().length : Seconds(1)) * spareRoom);
}

void TweenTimeline::followSelection()
{
    // The scale holds still under a drag.
    if (!m_isZoomed && !m_retiming && !m_isScrubbing) {
        m_shown = {{}, fittedLength(m_state.selection.take().get(), wholeLength())};
    }
    layOut();
    const std::optional<std::size_t> selected = m_state.selection.index();
    if (const Track* track = m_parts.trackOf(selected); std::exchange(m_revealed, selected) != selected && track) {
        const double above = std::min(track->row.top() - m_parts.lanes.top(), 0.0);
        const double below = std::max(track->row.bottom() - m_parts.lanes.bottom(), 0.0);
        m_scroll->setValue(m_scroll->value() + static_cast<int>(above < 0 ? above : below));
    }
}

void TweenTimeline::layOut()
{
    const int bar = m_scroll->sizeHint().width();
    m_parts = {rect().adjusted(0, 0, -bar, 0), static_cast<double>(fontMetrics().height()), m_shown};
    if (const std::shared_ptr<const Recording>& recording = m_state.rehearsal.recording()) {
        m_parts.addTracks(recording->scene(), m_state.selection, m_scroll->value());
    }
    const QRect lanes = m_parts.lanes.toRect();
    m_scroll->setGeometry(width() - bar, lanes.top(), bar, lanes.height());
    m_scroll->setSingleStep(fontMetrics().height());
    m_scroll->setPageStep(lanes.height());
    m_scroll->setMaximum(std::max(0, static_cast<int>(m_parts.tracksHeight()) - lanes.height()));
    m_scroll->setVisible(m_scroll->maximum() > 0);
    m_isBackdropStale = true;
    update();
}

void TweenTimeline::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const std::shared_ptr<const Recording>& recording = m_state.rehearsal.recording();
    if (!recording) {
        painter.fillRect(rect(), palette().base());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("Each actor gets a track here."));
        return;
    }
    const QFont small = scaledFont(font(), 0.9);
    const Selection& selection = m_state.selection;
    if (const QSize pixels = size() * devicePixelRatioF(); m_backdrop.size() != pixels) {
        m_backdrop = QPixmap(pixels);
        m_isBackdropStale = true;
    }
    if (std::exchange(m_isBackdropStale, false)) {
        m_backdrop.setDevicePixelRatio(devicePixelRatioF());
        m_backdrop.fill(palette().base().color());
        QPainter still(&m_backdrop);
        still.setFont(small);
        m_plots = selection.actor() ? plotsOf(*selection.take()) : std::vector<Plot>();
        TimelinePainter{still, palette(), m_parts, recording->scene(), selection, m_plots}.paintTracks();
    }
    painter.drawPixmap(0, 0, m_backdrop);
    painter.setFont(small);
    TimelinePainter{painter, palette(), m_parts, recording->scene(), selection, m_plots}.paintMoment(
        m_state.playhead.time());
}

void TweenTimeline::changeEvent(QEvent* event)
{
    m_isBackdropStale = true;
    QWidget::changeEvent(event);
}

void TweenTimeline::resizeEvent(QResizeEvent* /*event*/)
{
    m_revealed.reset();
    followSelection();
}

std::optional<TweenTimeline::StepPlace> TweenTimeline::edgeAt(QPointF point) const
{
    std::optional<StepPlace> nearest;
    const Track* track = m_parts.trackAt(point);
    if (!track || !track->blocks.contains(point)) {
        return nearest;
    }
    const std::vector<Step>& steps = m_state.rehearsal.recording()->scene().actors[track->actor].take->steps();
    double least = edgeReach;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (const double gap = std::abs(m_parts.blockOf(*track, steps[index]).right() - point.x()); gap < least) {
            least = gap;
            nearest = {track->actor, index};
        }
    }
    return nearest;
}

std::optional<TweenTimeline::StepPlace> TweenTimeline::stepAt(QPointF point) const
{
    const Track* track = m_parts.trackAt(point);
    if (!track || !track->blocks.contains(point)) {
        return std::nullopt;
    }
    const std::vector<Step>& steps = m_state.rehearsal.recording()->scene().actors[track->actor].take->steps();
    const auto found =
        std::ranges::find_if(steps, [&](const Step& step) { return m_parts.blockOf(*track, step).contains(point); });
    return found == steps.end()
               ? std::nullopt
               : std::optional(StepPlace{track->actor, static_cast<std::size_t>(found - steps.begin())});
}

QString TweenTimeline::tipAt(QPointF point) const
{
    const Track* track = m_parts.trackAt(point);
    if (!track || !m_parts.names.contains(point)) {
        return stepAt(point) ? tr("Drag the end to retime this step. Right-click to change its curve.") : QString();
    }
    if (track->eye.contains(point) || track->solo.contains(point)) {
        return track->eye.contains(point) ? tr("Hide or show") : tr("Solo");
    }
    const SceneActor& actor = m_state.rehearsal.recording()->scene().actors[track->actor];
    return plainToolTip(
        QString("%1 · %2 · %3:%4")
            .arg(actor.name, actor.kind, QFileInfo(actor.file).fileName(), QString::number(actor.line)));
}

void TweenTimeline::pressName(const Track& track, QPointF point)
{
    if (track.eye.contains(point)) {
        m_state.selection.toggleHidden(track.actor);
    } else if (track.solo.contains(point)) {
        m_state.selection.toggleSolo(track.actor);
    } else {
        m_state.selection.select(track.actor);
    }
}

void TweenTimeline::selectStep(StepPlace place)
{
    m_state.selection.select(place.actor);
    const SceneActor& actor = *m_state.selection.actor();
    if (const std::optional<Span> span =
            spanOf(actor.take->steps()[place.step], m_state.selection.elementOf(actor), m_state.document.file())) {
        emit m_state.focus.textWanted(*span, false);
    }
}

void TweenTimeline::beginRetiming()
{
    if (!m_heldEdge || m_state.rehearsal.isBusy()) {
        return;
    }
    const auto [place, pressedAt] = *m_heldEdge;
    m_heldEdge.reset();
    if (const std::shared_ptr<const Take> take = m_state.selection.take();
        take && place.step < take->steps().size() &&
        m_state.gesture.begin(tr("Retime %1").arg(m_state.selection.label()))) {
        m_retiming = {take, place.step, pressedAt};
    }
}

void TweenTimeline::selectTrack(int distance)
{
    if (!m_parts.tracks.empty()) {
        const Track* track = m_parts.trackOf(m_state.selection.index());
        const std::ptrdiff_t row = track ? track - m_parts.tracks.data() + distance : 0;
        m_state.selection.select(
            m_parts.tracks.begin()[std::clamp<std::ptrdiff_t>(row, 0, std::ssize(m_parts.tracks) - 1)].actor);
    }
}

void TweenTimeline::offerCurves(QPoint point)
{
    if (const std::optional<StepPlace> place = stepAt(point)) {
        selectStep(*place);
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillCurveMenu(*menu, m_state, place->step);
        menu->popup(mapToGlobal(point));
    }
}

void TweenTimeline::mousePressEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (event->button() != Qt::LeftButton || !m_state.rehearsal.recording()) {
        return;
    }
    if (point.x() < m_parts.lanes.left()) {
        if (const Track* track = m_parts.trackAt(point)) {
            pressName(Track(*track), point);
        }
        return;
    }
    m_isScrubbing = true;
    const std::optional<StepPlace> edge = edgeAt(point);
    if (const std::optional<StepPlace> place = edge ? edge : stepAt(point)) {
        selectStep(*place);
    }
    if (edge) {
        m_heldEdge = {*edge, point.x()};
        beginRetiming();
    } else {
        m_state.playhead.parkAt(Seconds(m_parts.axis.valueAt(point.x())));
    }
}

void TweenTimeline::mouseMoveEvent(QMouseEvent* event)
{
    const Axis axis = m_parts.axis;
    beginRetiming();
    if (m_heldEdge) {
        return;
    }
    if (m_retiming) {
        const Step& step = m_retiming->take->steps()[m_retiming->step];
        const double change = (event->position().x() - m_retiming->pressedAt) / axis.pixelsPerUnit();
        const int decimals = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 2;
        const Seconds duration(change == 0 ? step.time.length().value
                                           : std::max(0.0, roundTo(step.time.length().value + change, decimals)));
        m_state.gesture.update([&](ActorEdit& edit) { edit.retime(step, duration); });
    } else if (m_isScrubbing) {
        m_state.playhead.parkAt(Seconds(axis.valueAt(event->position().x())));
    } else {
        setCursor(edgeAt(event->position()) ? Qt::SplitHCursor : Qt::ArrowCursor);
        setToolTip(tipAt(event->position()));
    }
}

void TweenTimeline::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        return;
    }
    m_isScrubbing = false;
    m_heldEdge.reset();
    if (std::exchange(m_retiming, std::nullopt)) {
        m_state.gesture.finish();
        followSelection();
        m_state.playhead.replay();
    }
}

void TweenTimeline::mouseDoubleClickEvent(QMouseEvent* event)
{
    const Track* track = m_parts.trackAt(event->position());
    if (event->button() == Qt::LeftButton && stepAt(event->position()) && !edgeAt(event->position())) {
        offerCurves(event->pos());
    } else if (track && track->name.contains(event->position())) {
        m_state.selection.goToDefinition();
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
    if (m_retiming) {
        return;
    }
    const double notches = (event->angleDelta().y() + event->angleDelta().x()) / 120.0;
    const bool zooms = event->modifiers().testFlag(Qt::ControlModifier);
    if (!zooms && (!m_isZoomed || m_parts.names.contains(event->position()))) {
        m_scroll->setValue(m_scroll->value() - static_cast<int>(notches * 3 * m_scroll->singleStep()));
        return;
    }
    constexpr Seconds shortest(0.05);
    const Seconds whole = wholeLength();
    Seconds length = m_shown.length();
    Seconds begin = m_shown.begin - length * (notches / 8);
    if (zooms) {
        const Seconds pointed(m_parts.axis.valueAt(event->position().x()));
        length = std::clamp(length * std::pow(0.8, notches), shortest, whole);
        begin = pointed - (pointed - m_shown.begin) * (length.value / m_shown.length().value);
    }
    begin = std::max(Seconds(), std::min(begin, whole - length));
    m_isZoomed = length < whole;
    m_shown = {begin, begin + length};
    layOut();
}

void TweenTimeline::keyPressEvent(QKeyEvent* event)
{
    Playhead& playhead = m_state.playhead;
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        m_state.gesture.cancel();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        playhead.stepFrames(key == Qt::Key_Left ? -1 : 1);
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && !m_retiming) {
        selectTrack(key == Qt::Key_Up ? -1 : 1);
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        playhead.parkAt(key == Qt::Key_Home ? Seconds() : wholeLength());
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace footwork::theme
