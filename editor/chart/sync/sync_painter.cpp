#include "editor/chart/sync/sync_painter.h"

#include "core/audio/tempo/onsets.h"
#include "core/chart/ticks.h"
#include "editor/shell/appearance.h"

#include <QPainter>

namespace footwork {
namespace {

/// A drawing pin that lies in the ruler, with its point at the field.
void drawPin(QPainter& painter, const Scene& scene, double y, const QColor& colour, const QBrush& head)
{
    const QPointF point(scene.layout.field.left(), std::round(y) + 0.5);
    const QPointF centre = point - QPointF(38, 0);
    painter.setPen(QPen(withAlpha(colour, 130), 1));
    painter.drawLine(centre + QPointF(5, 0), centre + QPointF(12, 0));
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(head);
    painter.drawEllipse(centre, 4.5, 4.5);
}

} // namespace

void paintTrialGrid(QPainter& painter, const Scene& scene, const GameTiming& trial)
{
    constexpr double closest = 8;
    constexpr double closestNumbers = 20;
    const QColor colour = scene.colours.loop;
    const int left = scene.layout.field.left();
    const int width = scene.layout.right() - left;
    Range<Seconds> times = scene.visibleTimes();
    times.end = std::min(times.end, times.begin + wholeSound.length());
    painter.setFont(scene.font);
    painter.setPen(colour);
    double lastLine = -closest;
    double lastNumber = -closestNumbers;
    for (const Tick& tick : metronomeTicks(trial, times)) {
        const double y = scene.axis.yOf(tick.time);
        const bool isBar = tick.kind == Tick::Kind::Bar;
        if (isBar && std::abs(y - lastNumber) >= closestNumbers) {
            lastNumber = y;
            painter.fillRect(scene.band(left, width, y - 1, y + 1), colour);
            painter.drawText(QRectF(0, y - 10, left - spacing::small, 20), Qt::AlignRight | Qt::AlignVCenter,
                             QString::number(trial.bars().at(toRow(trial.tempo().beatAt(tick.time))).number));
        } else if (!isBar && std::abs(y - lastLine) >= closest) {
            painter.fillRect(scene.band(left, width, y, y), withAlpha(colour, 150));
        }
        lastLine = y;
    }
}

void paintPins(QPainter& painter, const Scene& scene)
{
    const SyncState& sync = scene.state.sync;
    if (!sync.isPanelOpen()) {
        return;
    }
    const QColor colour = scene.colours.inkOf(SegmentKind::Bpm);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (const std::optional<Row> aim = sync.aim()) {
        const double y = scene.axis.yOf(*aim);
        painter.fillRect(scene.fieldBand(y - 1, y + 2), withAlpha(colour, 170));
        drawPin(painter, scene, y, colour, scene.colours.ground);
    }
    forEachApart(itemsIn(scene.state.document.segments(SegmentKind::Bpm), scene.visibleRows()), scene.axis, 6,
                 [&](const Segment&, double y) {
                     painter.fillRect(scene.fieldBand(y, y), colour);
                     drawPin(painter, scene, y, colour, colour);
                 });
    painter.restore();
}

} // namespace footwork
