#include "editor/chart/play/play_overlay.h"

#include "editor/chart/play/grade_colours.h"
#include "editor/chart/timeline/timeline_view.h"
#include "editor/shell/appearance.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>

namespace footwork {
namespace {

constexpr Seconds shownFor{0.7};

/// On a plate, so that it can be read over the notes.
void drawLabel(QPainter& painter, const Scene& scene, QPoint centre, const QString& text, const QColor& colour)
{
    QRect plate = painter.fontMetrics().boundingRect(QRect(), Qt::AlignCenter, text) +
                  QMargins(spacing::medium, 1, spacing::medium, 1);
    plate.moveCenter(centre);
    plate.moveLeft(std::max(plate.left(), 0));
    painter.fillRect(plate, withAlpha(scene.colours.ground, 200));
    painter.setPen(colour);
    painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace

PlayOverlay::PlayOverlay(PlaySession& session, TimelineView& timeline, QList<QAction*> stoppers)
    : QWidget(&timeline), m_session(session), m_timeline(timeline), m_stoppers(std::move(stoppers))
{
    setObjectName("playOverlay");
    setFocusPolicy(Qt::ClickFocus);
    hide();
    timeline.installEventFilter(this);
    connect(&session, &PlaySession::runningChanged, this, &PlayOverlay::followSession);
    connect(&session, &PlaySession::stepped, this, qOverload<>(&QWidget::update));
}

bool PlayOverlay::event(QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        handleKey(*static_cast<QKeyEvent*>(event));
        break;
    case QEvent::FocusOut:
        // The keys' releases would go unheard.
        m_session.stop();
        break;
    case QEvent::Wheel:
        event->setAccepted(!static_cast<QWheelEvent*>(event)->modifiers().testFlag(Qt::ControlModifier));
        return true;
    case QEvent::ShortcutOverride:
    case QEvent::ContextMenu:
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::ToolTip:
        break;
    default:
        return QWidget::event(event);
    }
    event->accept();
    return true;
}

bool PlayOverlay::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        setGeometry(parentWidget()->rect());
    }
    return false;
}

void PlayOverlay::paintEvent(QPaintEvent* /*event*/)
{
    const Scene scene = m_timeline.scene();
    QPainter painter(this);
    paintPanels(painter, scene);
    paintBanner(painter, scene);
    if (const Judge* judge = m_session.judge(); judge && !m_session.isRecording()) {
        paintJudgement(painter, scene, judge->score());
    }
}

void PlayOverlay::followSession()
{
    const Judge* judge = m_session.isRunning() && !m_session.isRecording() ? m_session.judge() : nullptr;
    m_timeline.notePainter().setHidden({});
    if (judge) {
        m_timeline.notePainter().setHidden(
            [judge](const Note& note, std::size_t column) { return judge->isCleared(column, note.row); });
    }
    if (m_session.isRunning()) {
        show();
        setFocus();
        return;
    }
    if (hasFocus()) {
        m_timeline.setFocus();
    }
    hide();
}

void PlayOverlay::handleKey(const QKeyEvent& event)
{
    const QKeySequence key(event.keyCombination());
    const auto hasKey = [&](const QAction* action) { return action->shortcuts().contains(key); };
    if (!m_session.handle(event) && event.type() == QEvent::KeyPress && !event.isAutoRepeat() &&
        (event.key() == Qt::Key_Escape || event.key() == Qt::Key_Space || std::ranges::any_of(m_stoppers, hasKey))) {
        m_session.stop();
    }
}

void PlayOverlay::paintPanels(QPainter& painter, const Scene& scene) const
{
    const double size = scene.layout.columnWidth;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(scene.colours.text, 2));
    painter.setBrush(withAlpha(scene.colours.text, 60));
    for (std::size_t column = 0; column < scene.layout.columns; ++column) {
        if (m_session.isDown(column)) {
            const QRectF panel(scene.layout.centreOf(column) - size / 2, scene.cursorY - size / 2, size, size);
            painter.drawRoundedRect(panel.adjusted(1, 1, -1, -1), spacing::medium, spacing::medium);
        }
    }
    painter.restore();
}

void PlayOverlay::paintJudgement(QPainter& painter, const Scene& scene, const Score& score) const
{
    const auto at = [&](int distance) {
        return QPoint(scene.layout.field.center().x(), qRound(scene.cursorY) + distance * scene.axis.direction());
    };
    // The latest step, and the latest of anything else.
    std::array<bool, 2> isDrawn{};
    for (auto each = score.judgements().rbegin();
         each != score.judgements().rend() && m_session.now() - each->time < shownFor; ++each) {
        const bool isStep = each->grade <= Grade::Miss;
        if (std::exchange(isDrawn.at(isStep ? 0 : 1), true)) {
            continue;
        }
        const QColor colour = colourOf(each->grade, palette());
        QFont big = scaledFont(font(), isStep ? 1.7 : 1.1);
        big.setBold(true);
        painter.setFont(big);
        drawLabel(painter, scene, at(isStep ? 84 : -44), score.rules().nameOf(each->grade), colour);
        if (const std::optional<Seconds> error = each->error) {
            painter.setFont(font());
            const QString text = *error < Seconds(0) ? tr("%1 ms early") : tr("%1 ms late");
            drawLabel(painter, scene, at(84) + QPoint(0, 27), text.arg(qRound(std::abs(error->value) * 1000)), colour);
        }
    }
}

void PlayOverlay::paintBanner(QPainter& painter, const Scene& scene) const
{
    QString text = tr("● Recording at snap %1 · Esc stops").arg(scene.state.cursor.snap().name());
    if (const Judge* judge = m_session.judge(); judge && !m_session.isRecording()) {
        const Score& score = judge->score();
        text = score.judgements().empty()
                   ? tr("Playtest · Esc stops")
                   : tr("%1 % · Combo %2 · Esc stops").arg(score.percent(), 0, 'f', 2).arg(score.combo());
    }
    const int y = scene.axis.direction() > 0 ? spacing::large : height() - spacing::large;
    painter.setFont(font());
    drawLabel(painter, scene, {scene.layout.field.center().x(), y}, text,
              m_session.isRecording() ? colourOf(Grade::Miss, palette()) : scene.colours.text);
}

} // namespace footwork
