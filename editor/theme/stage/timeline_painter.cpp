#include "editor/theme/stage/timeline_painter.h"

#include "core/text/numbers.h"
#include "core/text/text.h"
#include "editor/shell/appearance.h"
#include "editor/theme/stage/curve_menu.h"

namespace footwork::theme {
namespace {

constexpr double sideMargin = 12;

void paintRuler(QPainter& painter, const QPalette& palette, const TimelineLayout& layout)
{
    constexpr double leastGap = 56;
    const Axis& axis = layout.axis;
    const double least = leastGap / axis.pixelsPerUnit();
    double step = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {2.0, 2.5, 2.0}) {
        step *= step < least ? factor : 1;
    }
    const QColor line = mixed(palette.base().color(), palette.text().color(), 0.1F);
    for (auto tick = static_cast<long>(std::max(0.0, axis.valueAt(0) / step));; ++tick) {
        const double time = static_cast<double>(tick) * step;
        const double x = std::round(axis.pixelOf(time));
        if (x > layout.ruler.right()) {
            break;
        }
        painter.fillRect(QRectF(x, layout.ruler.top(), 1, layout.plots.bottom() + spacing::medium), line);
        painter.setPen(palette.placeholderText().color());
        painter.drawText(QRectF(x + spacing::small, layout.ruler.top(), leastGap, layout.ruler.height()),
                         Qt::AlignVCenter, Text::tr("%1 s").arg(showNumber(time, 3)));
    }
}

void paintStep(QPainter& painter, const QPalette& palette, const QRectF& block, const Step& step)
{
    const QColor accent = step.isSleep() ? palette.placeholderText().color() : palette.highlight().color();
    painter.setPen(accent);
    painter.setBrush(mixed(palette.base().color(), accent, step.isSleep() ? 0.12F : 0.28F));
    painter.drawRoundedRect(block.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    if (block.width() < 10) {
        return;
    }
    const double line = painter.fontMetrics().height();
    painter.setPen(QPen(mixed(accent, palette.text().color(), 0.6F), 1.3));
    painter.drawPolyline(curveLine(step.curve, step.isSleep(), block.adjusted(3, line + 4, -3, -5)));
    const QRectF room = block.intersected(painter.window()).adjusted(spacing::small, 1, -2, 0);
    const QString time = showNumber(step.time.length().value, 3);
    const QString name = QString::fromStdString(step.origin.statement->spec->name);
    painter.setPen(palette.text().color());
    for (const QString& text : {QString(name + ' ' + time), time}) {
        if (painter.fontMetrics().horizontalAdvance(text) <= room.width()) {
            painter.drawText(room, Qt::AlignTop, text);
            break;
        }
    }
}

void paintPlot(QPainter& painter, const TimelineLayout& layout, const Take& take, const Plot& plot)
{
    QPolygonF line;
    double time = 0;
    for (const TweenState& frame : take.frames()) {
        const double share = qBound(0.0, (plot.valueOf(frame) - plot.extent.begin) / plot.extent.length(), 1.0);
        const QPointF point(layout.axis.pixelOf(std::min(time, take.length().value)),
                            layout.plots.bottom() - share * layout.plots.height());
        if (line.isEmpty() || point.x() - line.back().x() >= 1) {
            line += point;
        }
        time += frameTime;
    }
    painter.drawPolyline(line);
}

} // namespace

TimelineLayout::TimelineLayout(const QRectF& whole, double lineHeight, Range<Seconds> shown)
    : ruler(whole.left(), whole.top(), whole.width(), lineHeight + spacing::small),
      blocks(whole.left(), ruler.bottom() + 2, whole.width(), lineHeight * 2.8),
      legend(sideMargin, blocks.bottom() + spacing::small, whole.width() - 2 * sideMargin, lineHeight),
      plots(QPointF(whole.left(), legend.bottom() + spacing::small), whole.bottomRight() - QPointF(0, spacing::medium)),
      axis(shown.begin.value, sideMargin, std::max(legend.width(), 1.0) / shown.length().value)
{
}

QRectF TimelineLayout::blockOf(const Step& step) const
{
    constexpr double thinnest = 3;
    const double left = std::round(axis.pixelOf(step.time.begin.value));
    return {left, blocks.top(), std::max(std::round(axis.pixelOf(step.time.end.value)) - left, thinnest),
            blocks.height()};
}

void paintTake(QPainter& painter, const QPalette& palette, const TimelineLayout& layout, const Take& take,
               const std::vector<Plot>& plots)
{
    paintRuler(painter, palette, layout);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Step& step : take.steps()) {
        if (const QRectF block = layout.blockOf(step); block.intersects(layout.blocks)) {
            paintStep(painter, palette, block, step);
        }
    }
    painter.setPen(palette.placeholderText().color());
    if (take.steps().empty()) {
        painter.drawText(layout.blocks, Qt::AlignCenter, Text::tr("No steps. Type one, such as linear,0.5;addx,100"));
    }
    for (const Take::Mark& mark : take.marks()) {
        const QRectF label(layout.axis.pixelOf(mark.time.value) - 100 - spacing::small, layout.blocks.top(), 100,
                           layout.blocks.height());
        painter.drawText(label, Qt::AlignRight | Qt::AlignVCenter,
                         mark.time.value > 0 ? QString::fromStdString(mark.command) : QString());
    }
    for (const Plot& plot : plots) {
        painter.setPen(QPen(plot.colour(palette), 1));
        paintPlot(painter, layout, take, plot);
        // Properties that change in step would hide one another.
        painter.translate(0, std::min(2.0, 1.0 * spacing::medium / static_cast<double>(plots.size())));
    }
}

void paintMoment(QPainter& painter, const QPalette& palette, const TimelineLayout& layout, const Take& take,
                 const std::vector<Plot>& plots, Seconds time)
{
    const double x = std::round(layout.axis.pixelOf(time.value));
    painter.fillRect(QRectF(x, 0, 1, layout.plots.bottom() + spacing::medium), palette.text());
    painter.fillRect(QRectF(x - 3, 0, 7, 4), palette.text());

    const TweenState frame = take.actorAt(time).pose().state;
    QRectF room = layout.legend;
    for (const Plot& plot : plots) {
        painter.setPen(plot.colour(palette));
        painter.drawText(room, Qt::AlignVCenter,
                         plot.name + ' ' + showNumber(plot.valueOf(frame), plot.extent.length() < 10 ? 2 : 1));
        // A fixed width, so that the names stand still.
        room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(plot.name + " -000.0  "));
    }
}

} // namespace footwork::theme
