#pragma once

#include "editor/chart/cursor.h"
#include "preview/chart/density_graph.h"

#include <QWidget>

namespace footwork {

/// The density graph with the cursor on it. A click or a drag moves the cursor.
class DensityView : public QWidget {
    Q_OBJECT

public:
    /// The owner repaints it when the statistics change.
    DensityView(const ChartStatistics& statistics, Cursor& cursor);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    DensityGraph graph() const { return {m_statistics, rect(), fontMetrics().height() + 2}; }
    int cursorX() const { return std::min(static_cast<int>(graph().xOf(m_cursor.time())), width() - 1); }

    const ChartStatistics& m_statistics;
    Cursor& m_cursor;
    int m_drawnCursorX = 0;
};

} // namespace footwork
