#include "editor/theme/stage/curve_menu.h"

#include "core/text/text.h"

#include <QMenu>
#include <QPainter>

namespace footwork::theme {
namespace {

QIcon curveIcon(const CommandSpec& spec, const QWidget& menu)
{
    constexpr int side = 16;
    const double ratio = menu.devicePixelRatioF();
    QPixmap picture(QSize(side, side) * ratio);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(menu.palette().text(), 1.4));
    painter.drawPolyline(curveLine(spec.curve.value_or(Curve()), !spec.curve, QRectF(1, 4, side - 2, side - 7)));
    return picture;
}

} // namespace

QPolygonF curveLine(const Curve& curve, bool isSleep, const QRectF& box)
{
    if (isSleep) {
        return QPolygonF({box.bottomLeft(), box.bottomRight(), box.topRight()});
    }
    constexpr int pieces = 32;
    QPolygonF line;
    for (int piece = 0; piece <= pieces; ++piece) {
        const double u = 1.0 * piece / pieces;
        line += QPointF(u, qBound(-1.0, curve.at(u), 2.0));
    }
    // A curve that overshoots is shrunk to stay in the box.
    const QRectF reach = line.boundingRect().united({0, 0, 1, 1});
    for (QPointF& point : line) {
        point = {box.left() + point.x() * box.width(),
                 box.bottom() - (point.y() - reach.top()) / reach.height() * box.height()};
    }
    return line;
}

void fillCurveMenu(QMenu& menu, ThemeState& state, std::size_t step)
{
    menu.clear();
    const std::shared_ptr<const Take> shown = state.selection.take();
    if (!shown || step >= shown->steps().size()) {
        return;
    }
    for (const CommandSpec& spec : commandTable()) {
        if (!spec.isIn(state.document.dialect()) || (!spec.curve && spec.name != "sleep")) {
            continue;
        }
        const QString name = QString::fromStdString(spec.name);
        QAction* action = menu.addAction(curveIcon(spec, menu), name, &menu, [&state, &spec, name, step] {
            // The take may have been recorded again while the menu was open.
            if (const auto take = state.selection.take(); take && step < take->steps().size()) {
                state.gesture.once(Text::tr("Change a step to %1").arg(name),
                                   [&](ActorEdit& edit) { edit.setCurve(take->steps()[step], spec); });
                state.playhead.replay();
            }
        });
        if (shown->steps()[step].origin.statement->spec == &spec) {
            menu.setDefaultAction(action);
        }
    }
}

} // namespace footwork::theme
