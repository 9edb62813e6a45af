#include "editor/demo/level_view.h"

#include "editor/demo/demo_settings.h"
#include "editor/demo/level_overlay.h"
#include "preview/demo/colours.h"

#include <QApplication>
#include <QKeyEvent>

namespace footwork::demo {
namespace {

constexpr double closestZoom = 12;

} // namespace

LevelView::LevelView(DemoState& state, std::shared_ptr<Renderer> renderer)
    : PreviewView(std::move(renderer)), m_state(state)
{
    setObjectName("level");
    setAccessibleName(tr("Level"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&state.document, &DemoDocument::levelChanged, this, &LevelView::takeLevel);
    connect(&state.document, &DemoDocument::changed, this, &LevelView::redraw);
    connect(&state.playhead, &Playhead::moved, this, &LevelView::redraw);
    connect(&state.takes, &Takes::changed, this, &LevelView::redraw);
    connect(&state.settings, &Settings::changed, this, &LevelView::redraw);
    connect(&state.recorder, &Recorder::heldChanged, this, qOverload<>(&QWidget::update));
    connect(&state.recorder, &Recorder::recordingChanged, this, qOverload<>(&QWidget::update));
    connect(&state.transport, &Transport::playingChanged, this, [this](bool isPlaying) {
        if (isPlaying && m_state.recorder.isRecording()) {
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
    const Run* run = m_state.document.run();
    const bool follows = run && m_state.settings.get(settings::followsNinja);
    return cameraOn(size(), follows ? positionAt(run->path(), m_state.playhead.time()) : m_centre, m_zoom);
}

DrawList LevelView::scene()
{
    m_sketch.begin(colours::air, camera(), devicePixelRatioF());
    if (const Run* run = m_state.document.run(); run && m_terrain) {
        drawScene(m_sketch, *m_terrain, *run,
                  {.time = m_state.playhead.time(),
                   .showsPath = m_state.settings.get(settings::showsRunPath),
                   .showsPathAhead = !m_state.recorder.isRecording() || !m_state.transport.isPlaying(),
                   .showsHitboxes = m_state.settings.get(settings::showsHitboxes),
                   .ghosts = m_state.takes.ghosts()});
    }
    return m_sketch.finish();
}

void LevelView::paintOverlay(QPainter& painter)
{
    paintLevelOverlay(painter, rect(), m_state);
}

bool LevelView::event(QEvent* event)
{
    // The game's keys come before any shortcut. Space is kept too, since Shift may be down for a jump.
    if (event->type() == QEvent::ShortcutOverride) {
        if (const auto& key = static_cast<QKeyEvent&>(*event);
            m_state.recorder.wants(key) || (m_state.recorder.isRecording() && key.key() == Qt::Key_Space)) {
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
    Recorder& recorder = m_state.recorder;
    if (recorder.wants(*event)) {
        recorder.handle(*event);
    } else if (recorder.isRecording() && event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_state.transport.isPlaying() ? m_state.transport.pause() : m_state.transport.play();
    } else if (event->key() == Qt::Key_Escape) {
        recorder.isRecording() ? recorder.finish() : m_state.selection.set({});
    } else {
        PreviewView::keyPressEvent(event);
    }
}

void LevelView::keyReleaseEvent(QKeyEvent* event)
{
    m_state.recorder.handle(*event);
}

void LevelView::focusOutEvent(QFocusEvent* /*event*/)
{
    m_state.recorder.loseFocus();
}

void LevelView::mousePressEvent(QMouseEvent* event)
{
    m_grabbedAt = event->position();
    m_isPanning = false;
}

void LevelView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF moved = event->position() - m_grabbedAt;
    if (m_zoom > 1 && (m_isPanning || moved.manhattanLength() >= QApplication::startDragDistance())) {
        m_isPanning = true;
        m_grabbedAt = event->position();
        m_centre = centre() - moved / camera().m11();
        m_state.settings.set(settings::followsNinja, false);
        redraw();
    }
}

void LevelView::mouseReleaseEvent(QMouseEvent* event)
{
    if (!m_isPanning && event->button() == Qt::LeftButton && !m_state.recorder.isRecording()) {
        seekToPathAt(event->position());
    }
}

void LevelView::wheelEvent(QWheelEvent* event)
{
    const QPointF pointed = camera().inverted().map(event->position());
    setZoom(m_zoom * std::pow(1.25, event->angleDelta().y() / 120.0));
    m_centre = pointed - (event->position() - QRectF(rect()).center()) / camera().m11();
}

QPointF LevelView::centre() const
{
    return camera().inverted().map(QRectF(rect()).center());
}

void LevelView::takeLevel()
{
    const std::optional<Level>& level = m_state.document.level();
    m_terrain = level ? std::optional(Terrain(level->tiles)) : std::nullopt;
}

void LevelView::seekToPathAt(QPointF point)
{
    constexpr double reach = 8;
    const Run* run = m_state.document.run();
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
