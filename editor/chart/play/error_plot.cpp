#include "editor/chart/play/error_plot.h"

#include "editor/chart/play/grade_colours.h"
#include "editor/shell/appearance.h"

#include <QMouseEvent>
#include <QPainter>

namespace footwork {

ErrorPlot::ErrorPlot()
{
    setObjectName("errorPlot");
    setAccessibleName(tr("Timing errors"));
    setToolTip(tr("Each step’s error along the song. The dashed line is their mean. Click to go there."));
    setMinimumHeight(104);
}

void ErrorPlot::setScore(const Score& score)
{
    m_score = score;
    const auto& all = score.judgements();
    if (all.empty()) {
        return;
    }
    const auto [first, last] = std::ranges::minmax(all, {}, &Judgement::time);
    m_times = {first.time - Seconds(0.5), last.time + Seconds(0.5)};
    Grade worst = Grade::W2;
    for (const Judgement& judgement : all) {
        worst = judgement.error ? std::max(worst, std::min(judgement.grade, Grade::W5)) : worst;
    }
    m_reach = score.rules().windows.at(static_cast<std::size_t>(worst));
    update();
}

void ErrorPlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor ground = palette().base().color();
    painter.fillRect(rect(), ground);
    if (m_score.judgements().empty()) {
        return;
    }
    for (auto index = m_score.rules().windows.size(); index-- > 0;) {
        const Seconds window = m_score.rules().windows.at(index);
        painter.fillRect(QRectF(QPointF(0, yOf(-window)), QPointF(width(), yOf(window))),
                         mixed(ground, colourOf(static_cast<Grade>(index), palette()), 0.13F));
    }
    painter.fillRect(QRectF(0, yOf({}), width(), 1), palette().placeholderText());
    for (const Judgement& judgement : m_score.judgements()) {
        const double x = xOf(judgement.time);
        const QColor colour = colourOf(judgement.grade, palette());
        if (judgement.error) {
            painter.fillRect(QRectF(x - 1.5, yOf(*judgement.error) - 1.5, 3, 3), colour);
        } else if (judgement.grade == Grade::Miss) {
            painter.fillRect(QRectF(x, 0, 1, height()), withAlpha(colour, 110));
        }
    }
    if (const std::optional<Accuracy> accuracy = m_score.accuracy()) {
        painter.setPen(QPen(palette().text().color(), 1, Qt::DashLine));
        painter.drawLine(QLineF(0, yOf(accuracy->mean), width(), yOf(accuracy->mean)));
    }
    const QRect inner = rect().adjusted(spacing::small, 0, 0, 0);
    const int milliseconds = qRound(m_reach.value * 1000);
    painter.setFont(scaledFont(font(), 0.85));
    painter.setPen(palette().placeholderText().color());
    painter.drawText(inner, Qt::AlignTop, tr("%1 ms early").arg(milliseconds));
    painter.drawText(inner, Qt::AlignBottom, tr("%1 ms late").arg(milliseconds));
}

void ErrorPlot::mousePressEvent(QMouseEvent* event)
{
    if (!m_times.empty()) {
        emit clicked(m_times.begin + m_times.length() * (event->position().x() / width()));
    }
}

double ErrorPlot::xOf(Seconds time) const
{
    return (time - m_times.begin).value / m_times.length().value * width();
}

double ErrorPlot::yOf(Seconds error) const
{
    return height() / 2.0 + error.value / m_reach.value * (height() / 2.0 - 2);
}

} // namespace footwork
