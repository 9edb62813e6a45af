#include "editor/chart/timeline/minimap.h"

#include "editor/chart/chart_settings.h"
#include "editor/chart/timeline/colours.h"
#include "editor/shell/appearance.h"

#include <QMouseEvent>
#include <QPainter>

namespace footwork {
namespace {

/// Calls `visit` with the first item on each line of pixels. Its cost follows the strip's height, not the list's
/// length.
template <class Item, class Visit>
void forEachLine(const std::vector<Item>& items, const Axis& axis, Visit visit)
{
    const Row line = std::max(toRow(Beat(1 / axis.pixelsPerUnit())), Row(1));
    for (auto item = items.begin(); item != items.end();) {
        visit(*item);
        // Rows rise by at least one from note to note, which bounds the search.
        const auto end = item + std::min<std::ptrdiff_t>(line.value + 1, items.end() - item);
        item = std::ranges::lower_bound(item + 1, end, item->row + line, {}, &Item::row);
    }
}

} // namespace

Minimap::Minimap(ChartState& state, Viewport& viewport) : m_state(state), m_viewport(viewport)
{
    setObjectName("minimap");
    setAccessibleName(tr("Minimap"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFixedWidth(52);
    setCursor(Qt::PointingHandCursor);
    const auto redraw = [this] {
        m_chart = {};
        update();
    };
    // Drawing it takes as long as the rest of an edit's frame, so it follows a moment later.
    m_lag.callOnTimeout(this, redraw);
    const auto redrawSoon = [this] {
        if (!m_lag.isActive()) {
            m_lag.start();
        }
    };
    connect(&state.document, &ChartDocument::changed, this, redrawSoon);
    connect(&state.music, &Music::changed, this, redrawSoon);
    connect(&state.document, &ChartDocument::chartShown, this, redraw);
    connect(&state.settings, &Settings::changed, this, redraw);
    connect(&viewport, &Viewport::changed, this, [this] {
        for (const QRect& view : {m_paintedView, viewBand()}) {
            update(view.adjusted(0, -1, 0, 1));
        }
    });
    connect(&state.playback, &Playback::loopChanged, this, qOverload<>(&QWidget::update));
}

void Minimap::paintEvent(QPaintEvent* /*event*/)
{
    if (m_chart.size() != size() * devicePixelRatioF()) {
        drawChart();
    }
    const Colours colours(palette());
    QPainter painter(this);
    painter.drawImage(0, 0, m_chart);
    if (const std::optional<Range<Row>> loop = m_state.playback.loop()) {
        painter.fillRect(bandOf(*loop).adjusted(width() - 3, 0, 0, 0), colours.loop);
    }
    m_paintedView = viewBand();
    painter.fillRect(m_paintedView, withAlpha(colours.text, 44));
    painter.setPen(withAlpha(colours.text, 150));
    painter.drawRect(m_paintedView.adjusted(0, 0, -1, -1));
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    const Beat beat(axisFor(height()).valueAt(event->position().y()));
    m_state.cursor.moveTo(m_state.cursor.snap().nearest(std::clamp(beat, Beat(0), endBeatOf(m_state))));
}

Axis Minimap::axisFor(double height) const
{
    const int direction = m_viewport.axis().direction();
    const double margin = height / 200;
    return {0, direction > 0 ? margin : height - margin, direction * (height - 2 * margin) / endBeatOf(m_state).value};
}

QRect Minimap::bandOf(Range<Row> rows) const
{
    const Axis axis = axisFor(height());
    const double begin = axis.pixelOf(toBeat(rows.begin).value);
    const double end = axis.pixelOf(toBeat(rows.end).value);
    return {0, qRound(std::clamp<double>(std::min(begin, end), -1, std::max(height() - 4, 0))), width(),
            std::max(qRound(std::min<double>(std::abs(end - begin), height())), 4)};
}

QRect Minimap::viewBand() const
{
    const Range<Row> visible = m_viewport.visibleRows();
    return bandOf({std::max(visible.begin, Row(0)), visible.end});
}

void Minimap::drawChart()
{
    const double ratio = devicePixelRatioF();
    m_chart = QImage(size() * ratio, QImage::Format_RGB32);
    m_chart.setDevicePixelRatio(ratio);
    m_chart.fill(Colours(palette()).lane);
    const Axis axis = axisFor(m_chart.height());
    const int thickness = qRound(ratio * (axis.pixelsPerUnit() > 3 * ratio ? 2 : 1));
    const auto fill = [&](double left, double width, Row from, Row to, QRgb colour) {
        const auto lineOf = [&](Row row) { return static_cast<int>(axis.pixelOf(toBeat(row).value)); };
        const int top = std::min(lineOf(from), lineOf(to));
        const int bottom = std::max(lineOf(from), lineOf(to)) + thickness;
        for (int y = std::max(top, 0); y < std::min(bottom, m_chart.height()); ++y) {
            std::fill_n(reinterpret_cast<QRgb*>(m_chart.scanLine(y)) + qRound(left * ratio),
                        std::max(qRound(width * ratio), 1), colour | 0xff000000);
        }
    };

    const ChartDocument& document = m_state.document;
    for (const SegmentKind kind : timingKinds) {
        forEachLine(document.segments(kind), axis,
                    [&, colour = colourOf(kind).rgb()](const Segment& s) { fill(1, 4, s.row, s.row, colour); });
    }
    const NotePalette& notes = notePalette(m_state.settings.get(settings::notePalette));
    const double left = 8;
    const double pitch =
        (width() - left - spacing::small) / std::max<double>(static_cast<double>(document.notes().size()), 1);
    for (double x = left; const NoteColumn& column : document.notes()) {
        forEachLine(column, axis, [&](const Note& note) {
            if (hasTail(note.type)) {
                fill(x + pitch / 4, pitch / 2 - 1, note.row, note.lastRow(), bodyColourOf(note.type).rgb());
            }
            fill(x, pitch - 1, note.row, note.row,
                 note.type == NoteType::Mine ? 0x808590 : notes.colourOf(note.row).rgb());
        });
        x += pitch;
    }
}

} // namespace footwork
