#pragma once

#include "editor/chart/timeline/viewport.h"
#include "editor/shell/one_shot_timer.h"

#include <QImage>
#include <QWidget>

namespace footwork {

/// The whole chart in a strip, with the part in view. Click or drag to go there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(ChartState& state, Viewport& viewport);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    /// By beat, in a strip of this height.
    Axis axisFor(double height) const;
    QRect bandOf(Range<Row> rows) const;
    QRect viewBand() const;
    void drawChart();

    ChartState& m_state;
    Viewport& m_viewport;
    QImage m_chart; ///< Null when it is out of date.
    OneShotTimer m_lag{std::chrono::milliseconds(80)};
    /// Scrolling repaints only this and the band that takes its place.
    QRect m_paintedView;
};

} // namespace footwork
