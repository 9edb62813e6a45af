#include "editor/chart/analysis/density_view.h"

#include "preview/colour_mixing.h"

#include <QMouseEvent>
#include <QPainter>

namespace footwork {

DensityView::DensityView(const ChartStatistics& statistics, Cursor& cursor) : m_statistics(statistics), m_cursor(cursor)
{
    setObjectName("density");
    setAccessibleName(tr("Density graph"));
    setToolTip(tr("Notes per second in each measure, with streams in colour. Click to go there."));
    setCursor(Qt::PointingHandCursor);
    setFixedHeight(fontMetrics().height() * 5);
    connect(&cursor, &Cursor::moved, this, [this] {
        if (cursorX() != m_drawnCursorX) {
            update();
        }
    });
}

void DensityView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor ground = palette().base().color();
    const QColor text = palette().text().color();
    graph().paint(painter, {ground, mixed(ground, text, 0.3F), palette().link().color(), text});
    m_drawnCursorX = cursorX();
    painter.fillRect(m_drawnCursorX, 0, 1, graph().plot().height(), text);
}

void DensityView::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void DensityView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_cursor.moveTo(graph().timeAt(event->position().x()));
        m_cursor.moveTo(m_cursor.row());
    }
}

} // namespace footwork
