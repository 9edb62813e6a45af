#include "editor/theme/stage/actor_view.h"

#include "core/text/numbers.h"
#include "core/theme/edits/snapping.h"
#include "core/theme/scene/picking.h"
#include "editor/shell/appearance.h"
#include "editor/theme/stage/stage_overlay.h"
#include "editor/theme/theme_settings.h"

#include <QMouseEvent>

#include <cmath>

namespace footwork::theme {
namespace {

// In pixels.
constexpr double snapReach = 5;
constexpr double leastDrag = 3;

constexpr int onionSkins = 8;

double distance(QPointF a, QPointF b)
{
    return QLineF(a, b).length();
}

double areaOf(const std::optional<QRectF>& box)
{
    return box ? box->width() * box->height() : 0;
}

void drawOnionSkins(DrawList& list, const SceneArt& art, const Selection& selection, Seconds time)
{
    const Take& take = *selection.take();
    SceneStyle faint = selection.styleAlone();
    faint.tint[alpha] = 0.2;
    const TweenState now = take.actorAt(time).pose().state;
    TweenState last = now;
    for (int skin = 0; skin <= onionSkins; ++skin) {
        // Skins of an actor at rest would only pile up.
        const Seconds then = take.length() * (1.0 * skin / onionSkins);
        const TweenState state = take.actorAt(then).pose().state;
        if (std::exchange(last, state) != state && state != now) {
            art.draw(list, then, faint);
        }
    }
}

} // namespace

ActorView::ActorView(ThemeState& state, std::shared_ptr<Renderer> renderer)
    : PreviewView(std::move(renderer)), m_state(state)
{
    setObjectName("actorView");
    setAccessibleName(tr("Preview"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    // Room for the grips of an actor at the screen's edge. The knob is above it.
    constexpr auto margin = static_cast<int>(outlineGap + gripReach);
    setContentsMargins(margin, margin + static_cast<int>(knobDistance), margin, margin);
    const auto follow = [this] {
        const std::shared_ptr<const Take> take = m_state.selection.take();
        m_path = take && m_state.settings.get(settings::showsMotionPath) ? take->frames() : std::vector<TweenState>();
        setScreenSize(m_state.rehearsal.screen());
        refresh();
        update();
    };
    connect(&state.selection, &Selection::changed, this, follow);
    connect(&state.playhead, &Playhead::moved, this, &ActorView::refresh);
    follow();
}

void ActorView::refresh()
{
    const Selection& selection = m_state.selection;
    Shown wanted{m_state.rehearsal.recording(), m_state.playhead.time(), selection.style().hidden,
                 selection.style().faint,
                 m_state.settings.get(settings::showsOnionSkins) ? selection.index() : std::nullopt};
    if (wanted != m_shown) {
        m_shown = std::move(wanted);
        redraw();
    }
}

std::vector<Appearance> ActorView::appearances() const
{
    return m_state.rehearsal.recording()->art.at(m_state.playhead.time(), m_state.selection.style());
}

std::optional<Grips> ActorView::grips() const
{
    const std::optional<std::size_t> actor = m_state.selection.index();
    return actor ? gripsOf(m_state.rehearsal.recording()->scene(), appearances(), *actor, screenToWidget(), rect())
                 : std::nullopt;
}

DrawList ActorView::scene()
{
    DrawList list{backdrop};
    if (const std::shared_ptr<const Recording>& recording = m_state.rehearsal.recording()) {
        recording->art.draw(list, m_state.playhead.time(), m_state.selection.style());
        if (m_state.selection.actor() && m_state.settings.get(settings::showsOnionSkins)) {
            drawOnionSkins(list, recording->art, m_state.selection, m_state.playhead.time());
        }
    }
    return list;
}

void ActorView::paintOverlay(QPainter& painter)
{
    const StageOverlay overlay{painter, screenToWidget(), screenSize()};
    painter.setPen(mixed(backdrop, Qt::white, 0.2F));
    painter.drawRect(screenRect().adjusted(0.5, 0.5, -0.5, -0.5));
    if (m_state.settings.get(settings::showsGrid)) {
        overlay.paintGrid();
    }
    if (!m_state.rehearsal.recording()) {
        painter.setPen(Qt::lightGray);
        painter.drawText(screenRect().adjusted(2 * spacing::large, 0, -2 * spacing::large, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, emptyHint());
    } else if (m_drag && m_drag->hold == Hold::Body && m_state.gesture.isActive()) {
        // The outline keeps up with the pointer, however long the scripts take.
        overlay.paintGuides(m_guides);
        painter.translate(m_drag->shift);
        overlay.paintGrips(m_drag->grips);
    } else if (const std::optional<Grips> at = grips()) {
        overlay.paintPath(m_path, at->pose.around);
        overlay.paintGrips(*at);
        overlay.paintWhyUnseen(*at);
    }
}

QString ActorView::emptyHint() const
{
    const std::array hints{
        tr("Put the cursor in a group with lines such as LogoX or LogoOnCommand, or choose a screen in the outline."),
        tr("Add a [Layer1] with a File."), tr("Return an actor, such as Def.Quad{}."),
        tr("On the first line, write the name of another of the theme’s files.")};
    return m_state.rehearsal.isBusy() ? tr("Loading…") : hints.at(static_cast<std::size_t>(m_state.document.kind()));
}

std::vector<std::size_t> ActorView::candidatesAt(QPointF point) const
{
    const Recording& recording = *m_state.rehearsal.recording();
    std::vector<std::size_t> hits =
        recording.art.actorsAt(toScreen(point), m_state.playhead.time(), m_state.selection.style());
    // What covers most of the screen is a background or a tint, even when it is in front.
    const std::vector<Appearance> shown = appearances();
    std::ranges::stable_partition(hits,
                                  [&](std::size_t hit) { return !m_state.selection.style().faint.contains(hit); });
    std::ranges::stable_partition(hits, [&](std::size_t hit) {
        return areaOf(boundsOf(recording.scene(), shown, hit)) < areaOf(QRectF({}, screenSize())) / 2;
    });
    std::vector<std::size_t> candidates;
    for (const std::size_t hit : hits) {
        for (const std::size_t actor : {placedActor(recording.scene(), hit), hit}) {
            if (std::ranges::count(candidates, actor) == 0) {
                candidates.push_back(actor);
            }
        }
    }
    return candidates;
}

ActorView::Hold ActorView::gripAt(QPointF point) const
{
    const std::optional<Grips> at = picture().isNull() ? std::nullopt : grips();
    const auto isNear = [&](QPointF grip) { return distance(grip, point) <= gripReach; };
    if (!at) {
        return Hold::None;
    }
    if (isNear(at->knob)) {
        return Hold::Knob;
    }
    // A corner at the anchor cannot scale, and an actor zoomed to nothing must still move.
    if (isNear(at->anchor)) {
        return Hold::Body;
    }
    return std::ranges::any_of(at->outline, isNear) ? Hold::Corner : Hold::None;
}

/// A press within the selected actor holds it, unless it is on a smaller one.
bool ActorView::holdsSelection(QPointF point, const std::vector<std::size_t>& candidates) const
{
    const std::optional<Grips> at = grips();
    const std::optional<std::size_t> selected = m_state.selection.index();
    if (!at || !selected || !at->outline.containsPoint(point, Qt::WindingFill)) {
        return false;
    }
    // What the text cursor merely passed is not what the user is pointing at.
    if (m_state.selection.followsCursor() && !candidates.empty()) {
        return false;
    }
    const Scene& scene = m_state.rehearsal.recording()->scene();
    const bool isBackdrop = areaOf(at->bounds) >= areaOf(QRectF({}, screenSize())) / 2;
    return candidates.empty() || candidates.front() == *selected ||
           (!isBackdrop && isWithin(scene, candidates.front(), *selected)) ||
           areaOf(at->bounds) <= areaOf(boundsOf(scene, appearances(), candidates.front()));
}

std::vector<QRectF> ActorView::snapTargets() const
{
    const QRectF screen({}, screenSize());
    std::vector<QRectF> targets{screen};
    const Scene& scene = m_state.rehearsal.recording()->scene();
    for (const Appearance& other : appearances()) {
        const std::optional<QRectF> box = boundsOf(other.pose);
        if (box && box->intersects(screen) && other.pose.state.diffuse[0][alpha] > 0 &&
            !scene.actors[other.actor].swarm && !isWithin(scene, other.actor, m_state.selection.index().value_or(0))) {
            targets.push_back(*box);
        }
    }
    const int lines = m_state.settings.get(settings::showsGrid) ? static_cast<int>(screen.width() / gridStep / 2) : 0;
    for (int line = -lines; line <= lines; ++line) {
        targets.emplace_back(screen.center() + QPointF(gridStep, gridStep) * line, QSizeF(0, 0));
    }
    return targets;
}

void ActorView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_state.rehearsal.recording() || picture().isNull()) {
        return;
    }
    const QPointF point = event->position();
    const Hold grip = gripAt(point);
    const std::vector<std::size_t> candidates = candidatesAt(point);
    const bool wasSelected = grip != Hold::None || holdsSelection(point, candidates);
    if (!wasSelected) {
        m_state.selection.select(candidates.empty() ? std::nullopt : std::optional(candidates.front()));
    }
    if (std::optional<Grips> at = grips()) {
        m_state.playhead.stop();
        m_drag = {grip == Hold::None ? Hold::Body : grip, point, std::move(*at), m_state.playhead.time(),
                  wasSelected && grip == Hold::None};
    }
}

void ActorView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF point = event->position();
    if (!m_drag) {
        const std::optional<Grips> at = grips();
        const Hold grip = gripAt(point);
        const bool isOnBody = grip == Hold::None && at && at->outline.containsPoint(point, Qt::WindingFill);
        constexpr std::array shapes{Qt::ArrowCursor, Qt::SizeAllCursor, Qt::SizeFDiagCursor, Qt::CrossCursor};
        setCursor(shapes.at(static_cast<std::size_t>(isOnBody ? Hold::Body : grip)));
        return;
    }
    Drag& drag = *m_drag;
    if (!drag.hasBegun && distance(point, drag.pressed) >= leastDrag && !m_state.rehearsal.isBusy()) {
        const std::array labels{QString(), tr("Move %1"), tr("Scale %1"), tr("Rotate %1")};
        drag.hasBegun = true;
        if (m_state.gesture.begin(labels.at(static_cast<std::size_t>(drag.hold)).arg(m_state.selection.label()))) {
            drag.targets = snapTargets();
        }
    }
    if (m_state.gesture.isActive()) {
        dragTo(drag, point, event->modifiers());
    }
    // A refusal may open another tab, and then no release comes here.
    if (drag.hasBegun && !m_state.gesture.isActive()) {
        endDrag();
    }
}

void ActorView::dragTo(Drag& drag, QPointF point, Qt::KeyboardModifiers modifiers)
{
    const bool isConstrained = modifiers.testFlag(Qt::ShiftModifier);
    const QPointF pivot = drag.grips.anchor;
    if (drag.hold == Hold::Body) {
        moveTo(drag, point, modifiers);
    } else if (drag.hold == Hold::Corner) {
        // The grip is outside the corner by a gap that does not scale.
        const double reach = std::max(distance(drag.pressed, pivot) - outlineGap, 1.0);
        const double growth = distance(point, pivot) - distance(drag.pressed, pivot);
        const double factor = roundTo(1 + growth / reach, isConstrained ? 1 : 2);
        m_state.gesture.update([&](ActorEdit& edit) { edit.scale(drag.time, std::max(factor, 0.01)); });
    } else {
        drag.turn += std::remainder(QLineF(pivot, point).angleTo(QLineF(pivot, drag.pressed)) - drag.turn, 360);
        const double step = isConstrained ? 15 : 1;
        m_state.gesture.update([&](ActorEdit& edit) { edit.rotate(drag.time, std::round(drag.turn / step) * step); });
    }
}

void ActorView::moveTo(Drag& drag, QPointF point, Qt::KeyboardModifiers modifiers)
{
    Snapped to{toScreen(point) - toScreen(drag.pressed)};
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        (std::abs(to.move.x()) < std::abs(to.move.y()) ? to.move.rx() : to.move.ry()) = 0;
    }
    const double pixelsPerUnit = screenToWidget().m11();
    if (drag.grips.bounds && m_state.settings.get(settings::snaps) != modifiers.testFlag(Qt::ControlModifier)) {
        to = snapped(*drag.grips.bounds, to.move, drag.targets, snapReach / pixelsPerUnit);
    }
    m_guides = std::move(to.guides);
    drag.shift = to.move * pixelsPerUnit;
    const QPointF inside = drag.grips.pose.around.distanceInside(to.move).value_or(QPointF());
    // Whole units, unless the frames around it make one of them a leap.
    const int decimals = distance({}, to.move) > 2 * distance({}, inside) ? 1 : 0;
    m_state.gesture.update(
        [&](ActorEdit& edit) { edit.move(drag.time, {roundTo(inside.x(), decimals), roundTo(inside.y(), decimals)}); });
    update();
}

void ActorView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_drag) {
        return;
    }
    // Another click on the selected actor goes to the one behind it.
    if (const bool isClick = distance(event->position(), m_drag->pressed) < leastDrag;
        isClick && m_drag->wasSelected && !m_drag->hasBegun && m_state.rehearsal.recording()) {
        const std::vector<std::size_t> candidates = candidatesAt(event->position());
        const auto found = std::ranges::find(candidates, m_state.selection.index());
        if (found != candidates.end()) {
            m_state.selection.select(std::next(found) == candidates.end() ? candidates.front() : *std::next(found));
        }
    }
    m_state.gesture.finish();
    endDrag();
}

void ActorView::endDrag()
{
    m_drag.reset();
    m_guides.clear();
    update();
}

void ActorView::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, QPoint> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const QPoint arrow = arrows.value(event->key());
    if (event->key() == Qt::Key_Escape && m_drag) {
        m_state.gesture.cancel();
        endDrag();
    } else if (event->key() == Qt::Key_Escape) {
        m_state.selection.select({});
    } else if (arrow.isNull() || m_drag) {
        PreviewView::keyPressEvent(event);
    } else if (m_state.selection.actor()) {
        m_state.gesture.nudge(arrow * (event->modifiers().testFlag(Qt::ControlModifier) ? 10 : 1));
    } else {
        m_state.choices.setIndex(m_state.choices.index() + arrow.x() + arrow.y());
    }
}

} // namespace footwork::theme
