#include "editor/theme/stage/timeline_painter.h"

#include "core/text/numbers.h"
#include "core/text/text.h"
#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"
#include "editor/theme/stage/curve_menu.h"

namespace footwork::theme {

void TimelinePainter::paintTracks() const
{
    const QRectF body = layout.names.united(layout.lanes);
    if (const Track* selected = layout.trackOf(selection.index())) {
        painter.fillRect(selected->row.intersected(body),
                         mixed(palette.base().color(), palette.highlight().color(), 0.1F));
    }
    paintRuler();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Track& track : layout.tracks) {
        if (!track.row.intersects(body)) {
            continue;
        }
        painter.setClipRect(layout.names);
        paintName(track);
        painter.setClipRect(layout.lanes);
        const Take& take = *scene.actors[track.actor].take;
        double painted = -1;
        for (const Step& step : take.steps()) {
            // A loop may have many steps to a pixel.
            if (const QRectF block = layout.blockOf(track, step);
                block.intersects(layout.lanes) && block.right() > painted) {
                paintStep(block, step);
                painted = block.right();
            }
        }
        if (track.actor == selection.index()) {
            paintPlots(track, take);
        }
    }
}

void TimelinePainter::paintRuler() const
{
    constexpr double leastGap = 56;
    const Axis& axis = layout.axis;
    const double least = leastGap / axis.pixelsPerUnit();
    double step = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {2.0, 2.5, 2.0}) {
        step *= step < least ? factor : 1;
    }
    const QColor line = mixed(palette.base().color(), palette.text().color(), 0.1F);
    const auto label = [&](double x, const QString& text) {
        return QRectF(x + 1, layout.ruler.top(), painter.fontMetrics().horizontalAdvance(text) + 2 * spacing::small,
                      layout.ruler.height());
    };
    painter.fillRect(QRectF(0, layout.ruler.bottom() - 1, layout.ruler.right(), 1), line);
    painter.setClipRect(layout.ruler.united(layout.lanes));
    painter.setPen(palette.placeholderText().color());
    for (auto tick = static_cast<long>(std::max(0.0, axis.valueAt(layout.ruler.left()) / step));; ++tick) {
        const double time = static_cast<double>(tick) * step;
        const double x = std::round(axis.pixelOf(time));
        if (x > layout.ruler.right()) {
            break;
        }
        painter.fillRect(QRectF(x, layout.ruler.top(), 1, layout.lanes.bottom()), line);
        if (const QString text = Text::tr("%1 s").arg(showNumber(time, 3));
            label(x, text).right() <= layout.ruler.right()) {
            painter.drawText(label(x, text), Qt::AlignCenter, text);
        }
    }
    painter.setPen(palette.text().color());
    for (const Take::Mark& mark : scene.marks) {
        if (const double x = std::round(axis.pixelOf(mark.time.value)); mark.time.value > 0) {
            const QString text = QString::fromStdString(mark.command);
            painter.fillRect(QRectF(x, layout.ruler.top(), 1, layout.lanes.bottom()), palette.placeholderText());
            painter.fillRect(label(x, text), palette.button());
            painter.drawText(label(x, text), Qt::AlignCenter, text);
        }
    }
}

void TimelinePainter::paintName(const Track& track) const
{
    const SceneActor& actor = scene.actors[track.actor];
    const QColor faint = mixed(palette.base().color(), palette.text().color(), 0.55F);
    const bool isHidden = selection.isHidden(track.actor);
    icon(isHidden ? "hidden" : "shown", isHidden ? palette.text().color() : faint)
        .paint(&painter, track.eye.adjusted(2, 2, -2, -2).toRect());
    if (selection.isSolo(track.actor)) {
        painter.fillRect(track.solo.adjusted(2, 2, -2, -2), palette.highlight());
    }
    painter.setPen(selection.isSolo(track.actor) ? palette.highlightedText().color() : faint);
    painter.drawText(track.solo, Qt::AlignCenter, Text::tr("S", "solo"));
    const bool isDim = selection.style().hidden.contains(track.actor) || !selection.isOwn(actor);
    painter.setPen((isDim ? palette.placeholderText() : palette.text()).color());
    painter.drawText(
        track.name, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(actor.name, Qt::ElideMiddle, static_cast<int>(track.name.width())));
}

void TimelinePainter::paintStep(const QRectF& block, const Step& step) const
{
    const QColor accent = step.isSleep() ? palette.placeholderText().color() : palette.highlight().color();
    painter.setPen(accent);
    painter.setBrush(mixed(palette.base().color(), accent, step.isSleep() ? 0.12F : 0.28F));
    painter.drawRoundedRect(block.adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    if (block.width() < 10) {
        return;
    }
    if (block.height() > layout.line * 1.5) {
        painter.setPen(QPen(mixed(accent, palette.text().color(), 0.6F), 1.3));
        painter.drawPolyline(curveLine(step.curve, step.isSleep(), block.adjusted(3, layout.line, -3, -4)));
    }
    const QRectF room = block.intersected(layout.lanes).adjusted(spacing::small, 0, -2, 0);
    const QString time = showNumber(step.time.length().value, 3);
    const QString name = QString::fromStdString(step.origin.statement->spec->name);
    painter.setPen(palette.text().color());
    for (const QString& text : {QString(name + ' ' + time), time}) {
        if (painter.fontMetrics().horizontalAdvance(text) <= room.width()) {
            painter.drawText(QRectF(room.left(), block.top(), room.width(), layout.line), Qt::AlignVCenter, text);
            break;
        }
    }
}

void TimelinePainter::paintPlots(const Track& track, const Take& take) const
{
    // A broken command may have steps that never ran. The caption says why.
    if (take.steps().empty() && std::ranges::count(take.complaints(), Severity::Error, &Complaint::severity) == 0) {
        painter.setPen(palette.placeholderText().color());
        painter.drawText(track.blocks, Qt::AlignCenter,
                         scene.actors[track.actor].element ? Text::tr("No steps. Type one: linear,0.5")
                                                           : Text::tr("No steps. Type one: self:linear(0.5)"));
    }
    const std::vector<TweenState> frames = plots.empty() ? std::vector<TweenState>() : take.frames();
    QRectF area = track.plots;
    for (const Plot& plot : plots) {
        QPolygonF line;
        double time = 0;
        for (const TweenState& frame : frames) {
            const double share = qBound(0.0, (plot.valueOf(frame) - plot.extent.begin) / plot.extent.length(), 1.0);
            const QPointF point(layout.axis.pixelOf(std::min(time, take.length().value)),
                                area.bottom() - share * area.height());
            if (line.isEmpty() || point.x() - line.back().x() >= 1) {
                line += point;
            }
            time += frameTime;
        }
        painter.setPen(QPen(plot.colour(palette), 1));
        painter.drawPolyline(line);
        // Properties that change in step would hide one another.
        area.translate(0, std::min(2.0, 1.0 * spacing::medium / static_cast<double>(plots.size())));
    }
}

void TimelinePainter::paintMoment(Seconds time) const
{
    // A playhead that has run out of sight waits at the edge.
    if (const double x = std::min(std::round(layout.axis.pixelOf(time.value)), layout.lanes.right() - 1);
        x >= layout.lanes.left()) {
        painter.fillRect(QRectF(x, 0, 1, layout.lanes.bottom()), palette.text());
        painter.fillRect(QRectF(x - 3, 0, 7, 4), palette.text());
    }
    const Track* track = layout.trackOf(selection.index());
    if (!track) {
        return;
    }
    const TweenState frame = selection.take()->actorAt(time).pose().state;
    painter.setClipRect(track->legend.intersected(layout.names));
    const int rows = std::max(1, static_cast<int>(track->legend.height() / painter.fontMetrics().height()));
    const int columns = std::ssize(plots) > rows ? 2 : 1;
    const QSizeF cell(track->legend.width() / columns, painter.fontMetrics().height());
    int index = 0;
    for (const Plot& plot : plots) {
        const auto [column, row] = std::div(index++, rows);
        painter.setPen(plot.colour(palette));
        painter.drawText(QRectF(track->legend.topLeft() + QPointF(cell.width() * column, cell.height() * row), cell),
                         Qt::AlignVCenter,
                         plot.name + ' ' + showNumber(plot.valueOf(frame), plot.extent.length() < 10 ? 2 : 1));
    }
}

} // namespace footwork::theme
