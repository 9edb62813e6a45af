#include "editor/demo/level_view.h"

#include "editor/demo/demo_settings.h"
#include "editor/demo/level_overlay.h"
#include "preview/demo/colours.h"
#include "preview/demo/guide_art.h"

#include <QApplication>
#include <QKeyEvent>

namespace footwork::demo {
namespace {

constexpr double closestZoom = 12;

} // namespace

LevelView::LevelView(DemoState& state, std::shared_ptr<Renderer> renderer)
    : PreviewView(std::move(renderer)), m_state(state), m_building(state)
{
    setObjectName("level");
    setAccessibleName(tr("Level"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&m_building, &BuildLayer::changed, this, &LevelView::redraw);
    connect(&state.trial, &Trial::changed, this, &LevelView::redraw);
    connect(&state.document, &DemoDocument::levelChanged, this, &LevelView::takeLevel);
    connect(&state.document, &DemoDocument::changed, this, &LevelView::redraw);
    connect(&state.document, &DemoDocument::runAdvanced, this, &LevelView::redraw);
    connect(&state.playhead, &Playhead::moved, this, &LevelView::redraw);
    connect(&state.takes, &Takes::changed, this, &LevelView::redraw);
    connect(&state.settings, &Settings::changed, this, &LevelView::redraw);
    connect(&state.recorder, &Recorder::heldChanged, this, qOverload<>(&QWidget::update));
    connect(&state.recorder, &Recorder::recordingChanged, this, &LevelView::redraw);
    connect(&state.transport, &Transport::playingChanged, this, [this](bool isPlaying) {
        if (isPlaying && m_state.player().isRecording()) {
            setFocus();
        }
    });
    takeLevel();
}

void LevelView::setZoom(double zoom)
{
    m_centre = centre();
    m_zoom = std::clamp(zoom, 1.0, closestZoom);
    redraw();
}

QTransform LevelView::camera() const
{
    // A view that followed the run would slide under the pointer as an edit changed it.
    const Run* run = m_state.shown().run();
    const bool follows = run && !m_building.isActive() && m_state.settings.get(settings::followsNinja);
    const QRectF room = stage();
    return cameraOn(room.size(), follows ? positionAt(run->path(), m_state.playhead.time()) : m_centre, m_zoom) *
           QTransform::fromTranslate(room.left(), 0);
}

DrawList LevelView::scene()
{
    m_centre = centre(); // where it stays if it stops following
    m_sketch.begin(colours::air, camera(), devicePixelRatioF());
    if (const Run* run = m_state.shown().run(); run && m_solids) {
        const bool isPlaying = m_state.transport.isPlaying();
        const bool showsPath = m_state.settings.get(settings::showsRunPath);
        m_building.drawBelow(m_sketch);
        drawScene(m_sketch, *m_solids, *run,
                  {.time = m_state.playhead.time(),
                   .showsPath = showsPath,
                   .showsPathAhead = !m_state.player().isRecording() || !isPlaying,
                   .showsHitboxes = m_state.settings.get(settings::showsHitboxes),
                   .ghosts = m_state.trial.isOn() ? std::span<const Ghost>() : m_state.takes.ghosts(),
                   .showsStart = m_building.isActive() && !isPlaying,
                   .pathReach = livePathReach});
        if (const std::optional<Frame> frame = m_state.shown().difference(); frame && showsPath) {
            drawDifference(m_sketch, *m_state.shown().earlierRun(), *run, *frame);
        }
        m_building.drawAbove(m_sketch);
    }
    return m_sketch.finish();
}

void LevelView::paintOverlay(QPainter& painter)
{
    emit overlayPainted(painter);
    paintLevelOverlay(painter, *this, camera(), m_state);
}

bool LevelView::event(QEvent* event)
{
    // The game's keys come before any shortcut. Space is kept too, since Shift may be down for a jump.
    if (event->type() == QEvent::ShortcutOverride) {
        if (const auto& key = static_cast<QKeyEvent&>(*event);
            m_state.player().wants(key) || (m_state.player().isRecording() && key.key() == Qt::Key_Space) ||
            m_building.wants(key)) {
            event->accept();
            return true;
        }
    }
    return PreviewView::event(event);
}

void LevelView::resizeEvent(QResizeEvent* /*event*/)
{
    setScreenSize(size());
}

void LevelView::keyPressEvent(QKeyEvent* event)
{
    Recorder& recorder = m_state.player();
    if (recorder.wants(*event)) {
        recorder.handle(*event);
    } else if (recorder.isRecording() && event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_state.transport.isPlaying() ? m_state.transport.pause() : m_state.transport.play();
    } else if (m_building.wants(*event)) {
        m_building.handle(*event);
    } else if (event->key() == Qt::Key_Escape && m_state.trial.isOn()) {
        m_state.trial.end();
    } else if (event->key() == Qt::Key_Escape) {
        recorder.isRecording() ? recorder.finish() : m_state.selection.set({});
    } else {
        PreviewView::keyPressEvent(event);
    }
}

void LevelView::keyReleaseEvent(QKeyEvent* event)
{
    m_state.player().handle(*event);
}

void LevelView::focusOutEvent(QFocusEvent* /*event*/)
{
    m_state.player().loseFocus();
}

void LevelView::mousePressEvent(QMouseEvent* event)
{
    m_grabbedAt = event->position();
    m_isPanning = false;
    m_isBuilding = m_building.isActive() && (event->button() == Qt::LeftButton || event->button() == Qt::RightButton);
    if (m_isBuilding) {
        m_building.press(pointerOf(*event), event->button());
    } else if (event->button() == Qt::LeftButton && m_state.workbench.isOn()) {
        m_state.trial.end();
    }
}

void LevelView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() != Qt::NoButton && !m_isBuilding) {
        pan(event->position());
    }
    m_building.point(pointerOf(*event));
    emit pointerMoved();
}

void LevelView::mouseReleaseEvent(QMouseEvent* event)
{
    const bool isClick = m_isBuilding ? m_building.release() : !m_isPanning;
    if (isClick && event->button() == Qt::LeftButton && !m_state.player().isRecording()) {
        seekToPathAt(event->position());
    }
}

void LevelView::leaveEvent(QEvent* /*event*/)
{
    m_building.point({});
    emit pointerMoved();
}

void LevelView::wheelEvent(QWheelEvent* event)
{
    const QPointF pointed = camera().inverted().map(event->position());
    setZoom(m_zoom * std::pow(1.25, event->angleDelta().y() / 120.0));
    m_centre = pointed - (event->position() - stage().center()) / camera().m11();
}

/// The level leaves the middle of the view only as far as it must to clear the readouts.
QRectF LevelView::stage() const
{
    const double readouts = std::min(widthOfReadouts(*this, m_state), width() / 4);
    const double spare = width() - levelSize.scaled(size(), Qt::KeepAspectRatio).width();
    return QRectF(rect()).adjusted(std::clamp(2 * readouts - spare, 0.0, readouts), 0, 0, 0);
}

QPointF LevelView::centre() const
{
    return camera().inverted().map(stage().center());
}

Pointer LevelView::pointerOf(const QMouseEvent& event) const
{
    const QPointF at = camera().inverted().map(event.position());
    return {{at.x(), at.y()}, 1 / camera().m11(), event.modifiers()};
}

void LevelView::pan(QPointF to)
{
    const QPointF moved = to - m_grabbedAt;
    if (m_zoom > 1 && (m_isPanning || moved.manhattanLength() >= QApplication::startDragDistance())) {
        m_isPanning = true;
        m_grabbedAt = to;
        m_centre = centre() - moved / camera().m11();
        m_state.settings.set(settings::followsNinja, false);
        redraw();
    }
}

void LevelView::takeLevel()
{
    const std::optional<Level>& level = m_state.document.level();
    m_solids = level ? std::optional(Solids(level->tiles)) : std::nullopt;
}

void LevelView::seekToPathAt(QPointF point)
{
    constexpr double reach = 8;
    const Run* run = m_state.shown().run();
    if (!run || !m_state.settings.get(settings::showsRunPath)) {
        return;
    }
    const auto distance = [view = camera(), point](const Ninja& ninja) {
        return QLineF(view.map(pointOf(ninja.position)), point).length();
    };
    if (const auto nearest = std::ranges::min_element(run->path(), {}, distance); distance(*nearest) < reach) {
        m_state.playhead.seek(Frame(static_cast<int>(nearest - run->path().begin())));
    }
}

} // namespace footwork::demo
