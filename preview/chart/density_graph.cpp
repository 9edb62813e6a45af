#include "preview/chart/density_graph.h"

#include "core/text/numbers.h"
#include "core/text/text.h"

#include <QPainter>

namespace footwork {
namespace {

QString minutesOf(Seconds time)
{
    const double seconds = std::round(std::max(time.value, 0.0));
    return QString("%1:%2").arg(std::floor(seconds / 60), 0, 'f', 0).arg(std::fmod(seconds, 60), 2, 'f', 0, '0');
}

} // namespace

DensityGraph::DensityGraph(const ChartStatistics& statistics, const QRect& area, int captionHeight)
    : m_statistics(statistics), m_area(area), m_plot(area.adjusted(0, 0, 0, -captionHeight))
{
    if (!statistics.density.empty()) {
        m_times = {statistics.density.front().times.begin, statistics.density.back().times.end};
    }
    m_times.end = std::max(m_times.end, m_times.begin + Seconds(1));
}

double DensityGraph::xOf(Seconds time) const
{
    return m_plot.left() + std::clamp((time - m_times.begin).value / m_times.length().value, 0.0, 1.0) * m_plot.width();
}

Seconds DensityGraph::timeAt(double x) const
{
    return m_times.begin + m_times.length() * std::clamp((x - m_plot.left()) / m_plot.width(), 0.0, 1.0);
}

void DensityGraph::paint(QPainter& painter, const Colours& colours) const
{
    painter.fillRect(m_plot, colours.ground);
    paintBars(painter, colours);
    painter.setPen(colours.text);
    painter.drawText(m_area, Qt::AlignBottom | Qt::AlignLeft,
                     Text::tr("Peak NPS %1").arg(showNumber(m_statistics.peakNotesPerSecond, 2)));
    painter.drawText(m_area, Qt::AlignBottom | Qt::AlignRight, minutesOf(m_statistics.length));
}

void DensityGraph::paintBars(QPainter& painter, const Colours& colours) const
{
    const std::vector<MeasureDensity>& density = m_statistics.density;
    const double scale = m_plot.height() * 0.92 / std::max(m_statistics.peakNotesPerSecond, 1.0);
    // Where several measures share a column of pixels, the densest stands for them.
    for (std::size_t next = 0; next < density.size();) {
        const auto left = static_cast<int>(xOf(density[next].times.begin));
        std::size_t densest = next;
        int right = left;
        for (; next < density.size() && right <= left; ++next) {
            densest = density[next].notesPerSecond > density[densest].notesPerSecond ? next : densest;
            right = static_cast<int>(xOf(density[next].times.end));
        }
        const int height = qRound(density[densest].notesPerSecond * scale);
        const bool isStream = m_statistics.counts.stepsPerMeasure[densest] >= streamThreshold;
        painter.fillRect(left, m_plot.bottom() + 1 - height, right - left, height,
                         isStream ? colours.stream : colours.bars);
    }
}

} // namespace footwork
