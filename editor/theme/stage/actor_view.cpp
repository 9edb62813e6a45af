#include "editor/theme/stage/actor_view.h"

#include "core/text/numbers.h"
#include "editor/shell/appearance.h"
#include "editor/theme/theme_settings.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace footwork::theme {
namespace {

// The screen is dark in both schemes, so these do not follow the palette.
constexpr QColor backdrop(0x16, 0x19, 0x20);
constexpr QColor gripColour(0x6c, 0xc4, 0xff);
constexpr QColor pathColour(0xff, 0xc1, 0x5e);

constexpr double gripReach = 7; ///< Pixels.
constexpr double knobDistance = 20;
constexpr double outlineGap = 4;
constexpr int gridStep = 40; ///< Screen units.
constexpr int onionSkins = 8;

double distance(QPointF a, QPointF b)
{
    return QLineF(a, b).length();
}

QPointF directionOf(QPointF vector, QPointF otherwise)
{
    const double length = distance({}, vector);
    return length > 0.01 ? vector / length : otherwise;
}

} // namespace

ActorView::ActorView(ThemeState& state, std::shared_ptr<Renderer> renderer)
    : PreviewView(std::move(renderer)), m_state(state)
{
    setObjectName("actorView");
    setAccessibleName(tr("Preview"));
    setFocusPolicy(Qt::ClickFocus);
    setMouseTracking(true);
    const auto follow = [this] {
        setScreenSize(m_state.rehearsal.screen());
        redraw();
    };
    connect(&state.rehearsal, &Rehearsal::changed, this, follow);
    connect(&state.playhead, &Playhead::moved, this, &PreviewView::redraw);
    follow();
}

ActorView::Grips ActorView::grips() const
{
    const Pose pose = m_state.rehearsal.poseAt(m_state.playhead.time());
    const auto at = [&](double u, double v) {
        const Vector3 point = pose.place(u, v);
        return place(point[0], point[1]);
    };
    const QPointF centre = at(0.5, 0.5);
    const QPointF right = directionOf(at(1, 0.5) - centre, {1, 0});
    const QPointF down = directionOf(at(0.5, 1) - centre, {0, 1});
    // The outline stands off, so that its grips do not hide small text.
    const auto outside = [&](double u, double v) {
        return at(u, v) + (right * (2 * u - 1) + down * (2 * v - 1)) * outlineGap;
    };
    const QPointF above = outside(0.5, 0) - down * knobDistance;
    const bool fitsAbove = rect().contains(above.toPoint());
    const Vector3 anchor = turned(pose.state.position, pose.state.turn);
    return {place(anchor[0], anchor[1]), QPolygonF({outside(0, 0), outside(1, 0), outside(1, 1), outside(0, 1)}),
            outside(0.5, fitsAbove ? 0 : 1), fitsAbove ? above : outside(0.5, 1) + down * knobDistance};
}

DrawList ActorView::scene()
{
    DrawList list{backdrop};
    const Rehearsal& rehearsal = m_state.rehearsal;
    const SharedArt& art = rehearsal.art().art;
    if (!rehearsal.take() || !art) {
        return list;
    }
    const Take& take = *rehearsal.take();
    const Pose now = take.actorAt(m_state.playhead.time()).pose();
    if (m_state.settings.get(settings::showsOnionSkins)) {
        TweenState last = now.state;
        for (int skin = 0; skin <= onionSkins; ++skin) {
            // Skins of an actor at rest would only pile up.
            const Pose pose = take.actorAt(take.length() * (1.0 * skin / onionSkins)).pose();
            if (std::exchange(last, pose.state) != pose.state && pose.state != now.state) {
                art->draw(list, pose, 0.2);
            }
        }
    }
    art->draw(list, now, 1);
    return list;
}

void ActorView::paintOverlay(QPainter& painter)
{
    painter.setPen(mixed(backdrop, Qt::white, 0.2F));
    painter.drawRect(screenRect().adjusted(0.5, 0.5, -0.5, -0.5));
    if (m_state.settings.get(settings::showsGrid)) {
        paintGrid(painter);
    }
    if (!m_state.rehearsal.take()) {
        painter.setPen(Qt::lightGray);
        painter.drawText(
            screenRect().adjusted(2 * spacing::large, 0, -2 * spacing::large, 0), Qt::AlignCenter | Qt::TextWordWrap,
            tr("Put the cursor on a line such as LogoX or LogoOnCommand, or choose an element in the outline."));
        return;
    }
    if (m_state.settings.get(settings::showsMotionPath)) {
        paintPath(painter);
    }
    if (m_state.rehearsal.art().art) {
        paintGrips(painter);
        painter.setPen(Qt::lightGray);
        painter.drawText(screenRect().adjusted(spacing::medium, 0, 0, -spacing::small), Qt::AlignBottom, whyUnseen());
    }
}

QString ActorView::whyUnseen() const
{
    const Pose pose = m_state.rehearsal.poseAt(m_state.playhead.time());
    const auto isClear = [](const Rgba& colour) { return colour[alpha] <= 0; };
    if (!pose.look.isVisible) {
        return tr("Hidden");
    }
    if (std::ranges::all_of(pose.state.diffuse, isClear) && isClear(pose.state.glow)) {
        return tr("Fully transparent");
    }
    return grips().outline.boundingRect().adjusted(-1, -1, 1, 1).intersects(screenRect()) ? QString()
                                                                                          : tr("Off the screen");
}

void ActorView::paintGrid(QPainter& painter) const
{
    const QRectF area = screenRect();
    // From the centre, which is what most themes measure from.
    const double step = std::max(gridStep * area.width() / screenSize().width(), 4.0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setClipRect(area);
    const int count = static_cast<int>(std::max(area.width(), area.height()) / step / 2);
    for (int line = -count; line <= count; ++line) {
        const QPointF through = area.center() + QPointF(step, step) * line;
        painter.setPen(QColor(255, 255, 255, line == 0 ? 80 : 26));
        painter.drawLine(QLineF(through.x(), area.top(), through.x(), area.bottom()));
        painter.drawLine(QLineF(area.left(), through.y(), area.right(), through.y()));
    }
    painter.restore();
}

void ActorView::paintPath(QPainter& painter) const
{
    constexpr qsizetype mostPoints = 400;
    QPolygonF points;
    for (const TweenState& frame : m_state.rehearsal.take()->frames()) {
        const QPointF point = place(frame.position[0], frame.position[1]);
        if (points.size() < mostPoints && (points.isEmpty() || distance(points.back(), point) >= 2)) {
            points += point;
        }
    }
    // A dot for each frame, so that their spacing shows the speed.
    painter.setPen(QPen(mixed(pathColour, backdrop, 0.5F), 1));
    painter.drawPolyline(points);
    for (const QPointF point : points.size() > 1 ? points : QPolygonF()) {
        painter.fillRect(QRectF(point - QPointF(1, 1), QSizeF(2, 2)), pathColour);
    }
}

void ActorView::paintGrips(QPainter& painter) const
{
    const Grips at = grips();
    painter.setPen(QPen(gripColour, 1));
    painter.drawPolygon(at.outline);
    painter.drawLine(QLineF(at.knobFoot, at.knob));
    painter.drawLine(QLineF(at.anchor - QPointF(4, 0), at.anchor + QPointF(4, 0)));
    painter.drawLine(QLineF(at.anchor - QPointF(0, 4), at.anchor + QPointF(0, 4)));
    painter.setBrush(backdrop);
    painter.drawEllipse(at.knob, 4, 4);
    for (const QPointF corner : at.outline) {
        painter.drawRect(QRectF(corner - QPointF(3, 3), QSizeF(6, 6)));
    }
    painter.setBrush(Qt::NoBrush);
}

QPointF ActorView::place(double x, double y) const
{
    const auto held = [](double pixel) { return std::isnan(pixel) ? 0 : std::clamp(pixel, -2e4, 2e4); };
    const QPointF point = toWidget({x, y});
    return {held(point.x()), held(point.y())};
}

ActorView::Hold ActorView::holdAt(QPointF point) const
{
    if (!m_state.rehearsal.take() || picture().isNull()) {
        return Hold::None;
    }
    const Grips at = grips();
    const auto isNear = [&](QPointF grip) { return distance(grip, point) <= gripReach; };
    if (isNear(at.knob)) {
        return Hold::Knob;
    }
    // A corner at the anchor cannot scale, and an actor zoomed to nothing must still move.
    if (!isNear(at.anchor) && std::ranges::any_of(at.outline, isNear)) {
        return Hold::Corner;
    }
    return isNear(at.anchor) || at.outline.containsPoint(point, Qt::WindingFill) ? Hold::Body : Hold::None;
}

void ActorView::mousePressEvent(QMouseEvent* event)
{
    const Hold hold = event->button() == Qt::LeftButton ? holdAt(event->position()) : Hold::None;
    const std::array labels{QString(), tr("Move %1"), tr("Scale %1"), tr("Rotate %1")};
    if (hold != Hold::None &&
        m_state.gesture.begin(labels.at(static_cast<std::size_t>(hold)).arg(m_state.rehearsal.label()))) {
        m_hold = hold;
        m_pressed = event->position();
        m_pivot = grips().anchor;
        m_time = m_state.playhead.time();
        m_turn = 0;
    }
}

void ActorView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_state.gesture.isActive()) {
        dragTo(event->position(), event->modifiers().testFlag(Qt::ShiftModifier));
        return;
    }
    constexpr std::array shapes{Qt::ArrowCursor, Qt::SizeAllCursor, Qt::SizeFDiagCursor, Qt::CrossCursor};
    setCursor(shapes.at(static_cast<std::size_t>(holdAt(event->position()))));
}

void ActorView::dragTo(QPointF point, bool isConstrained)
{
    if (m_hold == Hold::Body) {
        QPointF move = (toScreen(point) - toScreen(m_pressed)).toPoint();
        if (isConstrained) {
            (std::abs(move.x()) < std::abs(move.y()) ? move.rx() : move.ry()) = 0;
        }
        m_state.gesture.update([&](ElementEdit& edit) { edit.move(m_time, move); });
    } else if (m_hold == Hold::Corner) {
        // The grip is outside the corner by a gap that does not scale.
        const double reach = std::max(distance(m_pressed, m_pivot) - outlineGap, 1.0);
        const double growth = distance(point, m_pivot) - distance(m_pressed, m_pivot);
        const double factor = roundTo(1 + growth / reach, isConstrained ? 1 : 2);
        m_state.gesture.update([&](ElementEdit& edit) { edit.scale(m_time, std::max(factor, 0.01)); });
    } else {
        m_turn += std::remainder(QLineF(m_pivot, point).angleTo(QLineF(m_pivot, m_pressed)) - m_turn, 360);
        const double step = isConstrained ? 15 : 1;
        m_state.gesture.update([&](ElementEdit& edit) { edit.rotate(m_time, std::round(m_turn / step) * step); });
    }
}

void ActorView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        m_state.gesture.finish();
    }
}

void ActorView::keyPressEvent(QKeyEvent* event)
{
    const QHash<int, QPointF> arrows{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (event->key() == Qt::Key_Escape) {
        m_state.gesture.cancel();
    } else if (arrows.contains(event->key()) && !m_state.gesture.isActive()) {
        const QPointF move = arrows[event->key()] * (event->modifiers().testFlag(Qt::ControlModifier) ? 10 : 1);
        m_state.gesture.once(tr("Move %1").arg(m_state.rehearsal.label()),
                             [&](ElementEdit& edit) { edit.move(m_state.playhead.time(), move); });
    } else {
        PreviewView::keyPressEvent(event);
    }
}

} // namespace footwork::theme
