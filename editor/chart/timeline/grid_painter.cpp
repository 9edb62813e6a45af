#include "editor/chart/timeline/grid_painter.h"

#include "editor/shell/appearance.h"
#include "editor/timeline/time_text.h"

#include <QPainter>

#include <bit>

namespace footwork {
namespace {

constexpr double closestBars = 28;
constexpr double closestLines = 13;

void drawLine(QPainter& painter, const Scene& scene, double y, int right, const QColor& colour)
{
    painter.fillRect(scene.band(scene.layout.field.left(), right - scene.layout.field.left(), y, y), colour);
}

/// Draws the lines that `next` steps through, leaving out those that a fast tempo or a warp crowds together.
template <class Next>
void drawLines(QPainter& painter, const Scene& scene, Range<Row> rows, int right, const QColor& colour, Next next)
{
    for (Row row = next(rows.begin - Row(1)); row < rows.end;) {
        const double y = scene.axis.yOf(row);
        drawLine(painter, scene, y, right, colour);
        row = next(std::max(row, scene.axis.rowFrom(y, closestLines / 2) - Row(1)));
    }
}

void drawInsideBar(QPainter& painter, const Scene& scene, const Bar& bar, Range<Row> visible)
{
    const Range<Row> rows{std::max(bar.rows.begin + Row(1), visible.begin), std::min(bar.rows.end, visible.end)};
    const double pixelsPerBeat = scene.axis.pixelsPerBeat(bar.rows.begin);
    if (const Snap snap = scene.state.cursor.snap(); pixelsPerBeat * snap.step().value >= closestLines) {
        drawLines(painter, scene, rows, scene.layout.right(), scene.colours.snapLine,
                  [&](Row row) { return snap.stepped(toBeat(row), 1); });
    }
    if (pixelsPerBeat * toBeat(bar.pulse).value >= closestLines) {
        drawLines(painter, scene, rows, scene.layout.right(), scene.colours.beatLine,
                  [&](Row row) { return row + bar.pulse - Row((row - bar.rows.begin).value % bar.pulse.value); });
    }
}

void drawBars(QPainter& painter, const Scene& scene, const Bars& bars)
{
    const Range<Row> visible = scene.visibleRows();
    painter.setPen(scene.colours.faintText);
    std::optional<double> numberedAt;
    for (Row row = std::max(visible.begin, Row(0)); row < std::min(visible.end, lastEditableRow);) {
        const Bar bar = bars.at(row);
        const double y = scene.axis.yOf(bar.rows.begin);
        const double height = scene.axis.pixelsPerBeat(bar.rows.begin) * toBeat(bar.rows.length()).value;
        // Zoomed out, every second, fourth or eighth bar has a line, and always the same ones.
        const auto stride = static_cast<int>(
            std::bit_ceil(static_cast<unsigned>(std::clamp(std::ceil(closestBars / height), 1.0, 1e6))));
        if (bar.number % stride == 0) {
            drawLine(painter, scene, y, scene.layout.right(),
                     stride == 1 ? scene.colours.barLine : scene.colours.beatLine);
        }
        // A warp puts bars on top of each other.
        if (bar.number % stride == 0 && (!numberedAt || std::abs(y - *numberedAt) >= closestLines)) {
            numberedAt = y;
            painter.drawText(QRectF(0, y - 10, scene.layout.field.left() - spacing::small, 20),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(bar.number));
        }
        drawInsideBar(painter, scene, bar, visible);
        row = std::max({row + Row(1), bars.startOf((bar.number / stride + 1) * stride), scene.axis.rowFrom(y, 1)});
    }
}

void drawTimes(QPainter& painter, const Scene& scene)
{
    constexpr double farIn = 1500;
    constexpr double closestTimes = 48;
    const double scale = scene.axis.pixelsPerSecond(toRow(scene.state.cursor.beat()));
    if (scene.axis.isByBeat() || scale < farIn) {
        return;
    }
    const double power = std::ceil(std::log10(closestTimes / scale));
    const double step = std::pow(10.0, power);
    const double top = scene.axis.timeAt(0).value / step;
    const double bottom = scene.axis.timeAt(scene.layout.size.height()).value / step;
    for (int i = 0; i <= std::abs(bottom - top) + 1; ++i) {
        const Seconds time((std::floor(std::min(top, bottom)) + i) * step);
        const double y = scene.axis.yOf(time);
        painter.fillRect(scene.band(scene.layout.field.left(), spacing::medium, y, y), scene.colours.faintText);
        painter.drawText(QPointF(scene.layout.field.left() + spacing::medium + spacing::small, y + 4),
                         timeText(time, std::max(1, static_cast<int>(-power))));
    }
}

void drawUnjudged(QPainter& painter, const Scene& scene, Range<Row> rows, SegmentKind kind)
{
    // A stop on a warp's first row passes before the warp begins.
    const bool startsAfterStop = kind == SegmentKind::Warp && !scene.axis.isByBeat();
    const double start = startsAfterStop ? scene.axis.yOf(scene.state.document.timing().tempo().pauseAt(rows.begin).end)
                                         : scene.axis.yOf(rows.begin);
    const QRect area = scene.fieldBand(start, scene.axis.yOf(rows.end));
    const QColor colour = scene.colours.inkOf(kind);
    if (constexpr int thin = 3; area.height() < thin) {
        painter.fillRect(area.adjusted(0, -1, 0, 1), withAlpha(colour, 200));
        return;
    }
    painter.fillRect(area, withAlpha(colour, 26));
    painter.setBrushOrigin(area.left(), static_cast<int>(start));
    painter.fillRect(area,
                     QBrush(withAlpha(colour, 90), kind == SegmentKind::Warp ? Qt::BDiagPattern : Qt::FDiagPattern));
}

void drawPauses(QPainter& painter, const Scene& scene, SegmentKind kind, Range<Row> visible)
{
    const GameTiming& timing = scene.state.document.timing();
    forEachApart(itemsIn(timing[kind], visible), scene.axis, 2, [&](const Segment& pause, double y) {
        const Range<Seconds> times = timing.tempo().pauseAt(pause.row);
        if (const double end = scene.axis.yOf(kind == SegmentKind::Stop ? times.end : times.begin);
            std::abs(end - y) >= 1) {
            painter.fillRect(scene.fieldBand(y, end), withAlpha(colourOf(kind), 30));
        }
    });
}

void drawSpans(QPainter& painter, const Scene& scene, SegmentKind kind, Range<Row> visible)
{
    const GameTiming& timing = scene.state.document.timing();
    const SegmentList& spans = timing[kind];
    const Segment* open = latestAt(spans, visible.begin);
    forEachApart(itemsIn(spans, {open ? open->row : visible.begin, visible.end}), scene.axis, 2,
                 [&](const Segment& span, double) {
                     // Only the latest span decides what is judged, so the next one ends it.
                     const Row end = span.row + span.length();
                     drawUnjudged(painter, scene,
                                  {span.row, &span == &spans.back() ? end : std::min(end, std::next(&span)->row)},
                                  kind);
                 });
}

} // namespace

void paintGrid(QPainter& painter, const Scene& scene, const Bars& bars)
{
    painter.setFont(scene.font);
    drawBars(painter, scene, bars);
    drawTimes(painter, scene);
}

void paintRegions(QPainter& painter, const Scene& scene)
{
    const Range<Row> visible = scene.visibleRows();
    for (const SegmentKind kind : {SegmentKind::Stop, SegmentKind::Delay}) {
        drawPauses(painter, scene, kind, visible);
    }
    for (const SegmentKind kind : {SegmentKind::Warp, SegmentKind::Fake}) {
        drawSpans(painter, scene, kind, visible);
    }
    const auto drawRegion = [&](double y1, double y2) {
        painter.fillRect(scene.fieldBand(y1, y2), withAlpha(scene.colours.accent, 40));
        painter.fillRect(scene.fieldBand(y1 - 1, y1 + 1), scene.colours.accent);
        painter.fillRect(scene.fieldBand(y2 - 1, y2 + 1), scene.colours.accent);
    };
    if (const std::optional<Range<Row>> region = scene.state.selection.region()) {
        drawRegion(scene.axis.yOf(region->begin), scene.axis.yOf(region->end - Row(1)));
    } else if (const std::optional<Row> mark = scene.state.selection.openMark()) {
        drawRegion(scene.axis.yOf(*mark), scene.cursorY);
    }
    if (const std::optional<Range<Row>> loop = scene.state.playback.loop()) {
        const double begin = scene.axis.yOf(loop->begin);
        const double end = scene.axis.yOf(loop->end);
        painter.fillRect(scene.band(scene.layout.field.left(), spacing::small, begin, end), scene.colours.loop);
        for (const double y : {begin, end}) {
            painter.fillRect(scene.band(scene.layout.field.left(), spacing::large, y - 1, y + 2), scene.colours.loop);
        }
    }
}

} // namespace footwork
