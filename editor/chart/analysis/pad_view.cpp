#include "editor/chart/analysis/pad_view.h"

#include "core/chart/analysis/pose.h"
#include "editor/shell/appearance.h"
#include "preview/chart/foot_art.h"
#include "preview/colour_mixing.h"

#include <QPainter>
#include <QPainterPath>

namespace footwork {
namespace {

using namespace feet;

/// A right shoe, a unit long, with its toe up.
QPainterPath soleOutline()
{
    QPainterPath sole({-0.04, -0.5});
    sole.cubicTo({0.16, -0.5}, {0.24, -0.25}, {0.19, -0.02});
    sole.cubicTo({0.15, 0.15}, {0.19, 0.5}, {0.01, 0.5});
    sole.cubicTo({-0.19, 0.5}, {-0.12, 0.22}, {-0.11, 0.08});
    sole.cubicTo({-0.11, -0.05}, {-0.3, -0.5}, {-0.04, -0.5});
    return sole;
}

void paintFoot(QPainter& painter, Foot foot, const FootPose& pose, QPointF centre, double panelSide)
{
    const double length = panelSide * (0.9 + 0.2 * pose.lift);
    QTransform placing = QTransform::fromTranslate(centre.x(), centre.y());
    placing.rotate(pose.angle).scale(foot == Left ? -length : length, length);
    painter.setOpacity(1 - 0.4 * pose.lift);
    painter.setPen(QPen(QColor(0x0d0f13), 1.5));
    painter.setBrush(colourOf(foot));
    painter.drawPath(placing.map(soleOutline()));
    painter.drawText(QRectF(placing.map(QPointF(0, -0.17)) - QPointF(10, 10), QSizeF(20, 20)), Qt::AlignCenter,
                     foot == Left ? PadView::tr("L", "left foot") : PadView::tr("R", "right foot"));
    painter.setOpacity(1);
}

QString namesOf(Techs marks)
{
    QStringList names;
    for (const TechInfo& info : techInfos()) {
        if (marks.testFlag(info.tech)) {
            names += info.name;
        }
    }
    return names.join(", ");
}

} // namespace

PadView::PadView(ChartState& state) : m_state(state)
{
    setObjectName("padView");
    setAccessibleName(tr("Pad"));
    const auto repaintAll = [this] { update(); };
    connect(&state.cursor, &Cursor::moved, this, repaintAll);
    connect(&state.document, &ChartDocument::changed, this, repaintAll);
    connect(&state.feet, &FootAnalyst::changed, this, repaintAll);
}

QPointF PadView::centreOf(std::size_t column) const
{
    return pointOf(feet::centreOf(panelOf(column)));
}

void PadView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QRect area = rect().adjusted(spacing::large, 0, -spacing::large, -spacing::small);
    if (!m_state.feet.canAnalyse()) {
        painter.setPen(palette().placeholderText().color());
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Choose a dance single or double chart to see the feet."));
        return;
    }
    const Footing& footing = m_state.feet.footing();
    const Pose pose = poseAt(footing, m_state.document.timing().tempo(), m_state.cursor.time());
    painter.drawText(area.adjusted(0, qRound(pointOf({0, -0.5}).y()) + spacing::small, 0, 0), Qt::AlignHCenter,
                     namesOf(pose.marks));
    painter.setRenderHint(QPainter::Antialiasing);
    paintPanels(painter, *m_state.document.stepsType(), pose.pressed);
    if (footing.rows.empty()) {
        return;
    }
    // The foot in the air is drawn over the other.
    const Foot lower = pose.feet[Left].lift > pose.feet[Right].lift ? Right : Left;
    for (const Foot foot : {lower, otherThan(lower)}) {
        paintFoot(painter, foot, pose.feet.at(foot), pointOf(pose.feet.at(foot).place), panelSide());
    }
}

double PadView::panelSide() const
{
    const double across = m_state.document.notes().size() > 4 ? 6 : 3;
    const double room = std::min((width() - 2 * spacing::medium) / across,
                                 (height() - fontMetrics().height() - 2 * spacing::medium) / 3.0);
    return std::clamp(room, 8.0, 96.0);
}

QPointF PadView::pointOf(QPointF onPad) const
{
    const double middle = m_state.document.notes().size() > 4 ? 2.5 : 1;
    return QPointF(width(), height() - fontMetrics().height()) / 2 +
           QPointF(onPad.x() - middle, 1 - onPad.y()) * panelSide();
}

void PadView::paintPanels(QPainter& painter, const StepsType& type, Panels lit)
{
    const double side = panelSide();
    const auto square = [&](QPointF centre, double length) {
        return QRectF(centre - QPointF(length, length) / 2, QSizeF(length, length));
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    for (std::size_t first = 0; first < type.columns; first += 4) {
        painter.drawRoundedRect(square((centreOf(first) + centreOf(first + 3)) / 2, 3 * side - 1), 6, 6);
    }
    for (std::size_t column = 0; column < type.columns; ++column) {
        const QColor unlit = mixed(palette().base().color(), palette().text().color(), 0.13F);
        painter.setBrush(lit & panelOf(column) ? mixed(unlit, palette().link().color(), 0.6F) : unlit);
        painter.drawRoundedRect(square(centreOf(column), side - 5), 4, 4);
        const int size = static_cast<int>(side * 0.7);
        painter.drawImage(
            square(centreOf(column), size).topLeft(),
            m_art.picture(NoteLook::ofReceptor(type, column, palette().text().color()), size, devicePixelRatioF()));
    }
}

} // namespace footwork
