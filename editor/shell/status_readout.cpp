#include "editor/shell/status_readout.h"

#include "editor/shell/appearance.h"

#include <QPainter>

namespace footwork {

void StatusReadout::setTexts(const QStringList& texts)
{
    if (std::exchange(m_texts, texts) != texts) {
        update();
    }
}

void StatusReadout::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    // Cells are wide enough that the digits of one do not push the next about.
    const int cell = fontMetrics().averageCharWidth() * 19;
    int x = spacing::medium;
    for (const QString& text : m_texts) {
        QRect used;
        painter.drawText(QRect(x, 0, width(), height()), Qt::AlignVCenter | Qt::TextSingleLine, text, &used);
        x += std::max(cell, used.width() + spacing::large);
    }
}

} // namespace footwork
