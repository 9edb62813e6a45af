#pragma once

#include "core/chart/analysis/statistics.h"

#include <QColor>
#include <QRect>

class QPainter;

namespace footwork {

/// Notes per second against time, a bar for each measure.
class DensityGraph {
public:
    struct Colours {
        QColor ground, bars, stream, text;
    };

    /// `area` includes a line of text, `captionHeight` high, under the bars.
    DensityGraph(const ChartStatistics& statistics, const QRect& area, int captionHeight);

    void paint(QPainter& painter, const Colours& colours) const;

    const QRect& plot() const { return m_plot; }
    double xOf(Seconds time) const;
    Seconds timeAt(double x) const;

private:
    void paintBars(QPainter& painter, const Colours& colours) const;

    const ChartStatistics& m_statistics;
    QRect m_area;
    QRect m_plot;
    Range<Seconds> m_times;
};

} // namespace footwork
