#include "preview/chart/chart_pictures.h"

#include "core/chart/difficulty.h"
#include "core/text/numbers.h"
#include "preview/chart/density_graph.h"
#include "preview/chart/foot_art.h"
#include "preview/chart/hold_art.h"
#include "preview/chart/note_art.h"
#include "preview/chart/note_colours.h"

#include <QPainter>

#include <ranges>

namespace footwork {
namespace {

constexpr QRgb ground = 0x14161b;
constexpr QRgb fieldColour = 0x1c1f26;
constexpr QRgb ink = 0xe4e7ec;
constexpr QRgb faintInk = 0x9aa1ad;

constexpr int margin = 16;
constexpr int titleHeight = 40;
constexpr int noteSize = 28;
constexpr int beatHeight = 64;
/// On each side of a strip's notes: bar numbers and marks on the left, and timing on the right.
constexpr int gutter = 56;

QFont fontOf(int pixels)
{
    QFont font;
    font.setPixelSize(pixels);
    return font;
}

QImage titledPicture(const Song& song, std::size_t chart, QSize size)
{
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(QColor(ground));
    QPainter painter(&picture);
    painter.setFont(fontOf(15));
    painter.setPen(ink);
    const QString title =
        (song.tags.value("TITLE") + "  " + describeChart(song.charts.at(chart), song.format())).trimmed();
    const QRect area(margin, 0, size.width() - 2 * margin, titleHeight);
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(title, Qt::ElideMiddle, area.width()));
    return picture;
}

class SheetPainter {
public:
    SheetPainter(QImage& picture, const Song& song, std::size_t chart, bool showsFeet)
        : m_painter(&picture),
          m_chart(song.charts.at(chart)),
          m_timing(song.gameTimingOf(chart)),
          m_footing(showsFeet ? feet::footingOf(song, chart) : feet::Footing())
    {
        m_painter.setFont(fontOf(11));
    }

    void paintStrip(Range<Row> rows, QPoint corner)
    {
        m_rows = rows;
        m_field = {corner, QSize(static_cast<int>(m_chart.notes.size()) * noteSize,
                                 rows.length().value * beatHeight / rowsPerBeat)};
        m_painter.fillRect(m_field, QColor(fieldColour));
        paintGrid();
        paintTiming();
        for (std::size_t column = 0; column < m_chart.notes.size(); ++column) {
            for (const Note& note : std::views::reverse(notesTouching(m_chart.notes[column], rows))) {
                paintNote(note, column);
            }
        }
        for (std::size_t i = indexFrom(m_footing.rows, rows.begin); i < indexFrom(m_footing.rows, rows.end); ++i) {
            m_marks.paintRow(m_painter, m_footing, i,
                             {m_field.left(), noteSize, noteSize, qRound(yOf(m_footing.rows[i].row)), gutter});
        }
    }

private:
    double yOf(Row row) const { return m_field.top() + toBeat(row - m_rows.begin).value * beatHeight; }

    void paintGrid()
    {
        const auto drawLine = [&](Row row, int alpha) {
            m_painter.fillRect(m_field.left(), qRound(yOf(row)), m_field.width(), 1, withAlpha(ink, alpha));
        };
        for (Row row = m_rows.begin; row < m_rows.end; row += Row(rowsPerBeat)) {
            drawLine(row, 36);
        }
        m_painter.setPen(faintInk);
        for (Bar bar = m_timing.bars().at(m_rows.begin); bar.rows.begin < m_rows.end;
             bar = m_timing.bars().at(bar.rows.end)) {
            if (m_rows.contains(bar.rows.begin)) {
                drawLine(bar.rows.begin, 130);
                m_painter.drawText(QRectF(m_field.left() - gutter, yOf(bar.rows.begin) - 8, gutter / 2.0, 16),
                                   Qt::AlignRight | Qt::AlignVCenter, QString::number(bar.number));
            }
        }
    }

    void paintTiming()
    {
        const auto label = [&](SegmentKind kind, const QString& form, QRgb colour, int baseline) {
            m_painter.setPen(colour);
            for (const Segment& segment : itemsIn(m_timing[kind], m_rows)) {
                m_painter.drawText(QPointF(m_field.right() + 5, yOf(segment.row) + baseline),
                                   form.arg(showNumber(segment.value(), 2)));
            }
        };
        label(SegmentKind::Bpm, Text::tr("%1 BPM"), 0xf2766b, -1);
        label(SegmentKind::Stop, Text::tr("%1 s"), 0xe8c84a, 10);
        label(SegmentKind::Delay, Text::tr("%1 s"), 0x55c7d8, -12);
    }

    void paintNote(const Note& note, std::size_t column)
    {
        const QPointF head(m_field.left() + (static_cast<double>(column) + 0.5) * noteSize, yOf(note.row));
        NoteLook look = NoteLook::of(note, *m_chart.type, column, notePalette(0).colourOf(note.row));
        look.isJudged = m_timing.isJudged(note.row);
        if (hasTail(note.type)) {
            paintHoldBody(m_painter, note.type, look.isJudged, noteSize, head, yOf(note.lastRow()),
                          {yOf(m_rows.begin), yOf(m_rows.end)});
        }
        if (m_rows.contains(note.row)) {
            m_painter.drawImage(head.toPoint() - QPoint(noteSize, noteSize) / 2, m_art.picture(look, noteSize, 1));
        }
    }

    QPainter m_painter;
    const Chart& m_chart;
    GameTiming m_timing;
    feet::Footing m_footing;
    NoteArt m_art;
    FootMarkArt m_marks;
    Range<Row> m_rows;
    QRect m_field;
};

} // namespace

QImage drawChartSheet(const Song& song, std::size_t chart, Range<Row> rows, bool showsFeet)
{
    const int first = std::max(rows.begin.value, 0) / rowsPerMeasure;
    const int measures = std::max(1, (rows.end.value + rowsPerMeasure - 1) / rowsPerMeasure - first);
    if (measures > mostMeasuresOnSheet) {
        throw Failure("too-large", Text::tr("A picture holds up to %1 measures, and this would have %2. Choose beats.")
                                       .arg(mostMeasuresOnSheet)
                                       .arg(measures));
    }
    // Whole phrases to a strip, and longer strips for a longer chart.
    const int perStrip = std::min(measures, 4 << (static_cast<int>(measures > 48) + static_cast<int>(measures > 192)));
    const int strips = (measures + perStrip - 1) / perStrip;
    const int pitch = static_cast<int>(song.notesOf(chart).size()) * noteSize + 2 * gutter;
    constexpr int top = titleHeight + margin;
    QImage picture =
        titledPicture(song, chart, {strips * pitch + 2 * margin, top + perStrip * 4 * beatHeight + margin});
    {
        SheetPainter painter(picture, song, chart, showsFeet);
        for (int strip = 0; strip < strips; ++strip) {
            const int begin = first + strip * perStrip;
            const int end = std::min(begin + perStrip, first + measures);
            painter.paintStrip({Row(begin * rowsPerMeasure), Row(end * rowsPerMeasure)},
                               {margin + gutter + strip * pitch, top});
        }
    }
    return picture;
}

QImage drawDensityPicture(const Song& song, std::size_t chart, QSize size)
{
    const ChartStatistics statistics = statisticsAsSaved(song, chart);
    QImage picture = titledPicture(song, chart, size);
    QPainter painter(&picture);
    painter.setFont(fontOf(13));
    const QRect area = picture.rect().adjusted(margin, titleHeight, -margin, -margin / 2);
    if (constexpr int caption = 22; area.height() > caption && area.width() > 0) {
        DensityGraph(statistics, area, caption).paint(painter, {fieldColour, 0x56657d, 0x62a8f7, ink});
        const QString streams = breakdownOf(statistics.grooveStats.streams, BreakdownLevel::Merged);
        painter.setPen(faintInk);
        painter.drawText(area, Qt::AlignBottom | Qt::AlignHCenter,
                         painter.fontMetrics().elidedText(streams, Qt::ElideRight, area.width() - 260));
    }
    painter.end();
    return picture;
}

} // namespace footwork
