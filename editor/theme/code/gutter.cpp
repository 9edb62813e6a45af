#include "editor/theme/code/gutter.h"

#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"
#include "editor/theme/code/code_editor.h"
#include "editor/theme/code/folding.h"
#include "editor/theme/code/visible_line.h"

#include <QMouseEvent>
#include <QPainter>

namespace footwork {
namespace {

constexpr int arrowRoom = spacing::large + spacing::small;

void paintArrow(QPainter& painter, QPointF centre, bool pointsRight)
{
    QPolygonF arrow{{-3.5, -2}, {0, 2}, {3.5, -2}};
    if (pointsRight) {
        arrow = QTransform().rotate(-90).map(arrow);
    }
    painter.drawPolyline(arrow.translated(centre));
}

std::optional<Severity> worstOn(const VisibleLine& line, const std::vector<CodeProblem>& problems)
{
    std::optional<Severity> worst;
    for (const CodeProblem& problem : problems) {
        if (line.columnsOf(problem)) {
            worst = std::min(worst.value_or(problem.severity), problem.severity);
        }
    }
    return worst;
}

} // namespace

Gutter::Gutter(CodeEditor& editor) : QWidget(&editor), m_editor(&editor)
{
    setObjectName("gutter");
    setAttribute(Qt::WA_OpaquePaintEvent);
}

QSize Gutter::sizeHint() const
{
    const int lines = m_editor->exactText().lineOf(m_editor->text().size()) + 1;
    const QString widest(std::max<qsizetype>(QString::number(lines).size(), 2), u'0');
    return {spacing::medium + m_editor->fontMetrics().horizontalAdvance(widest) + arrowRoom, 0};
}

void Gutter::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(m_editor->font());
    const QColor quiet = mixed(palette().text().color(), palette().base().color(), 0.5F);
    for (const VisibleLine& line : m_editor->visibleLines()) {
        const QRectF row(0, line.box.top(), width() - arrowRoom, m_editor->fontMetrics().height());
        if (!row.intersects(event->rect())) {
            continue;
        }
        const QColor usual = line.block == m_editor->textCursor().block() ? palette().text().color() : quiet;
        const std::optional<Severity> worst = worstOn(line, m_editor->m_problems);
        painter.setPen(worst ? severityColour(*worst) : usual);
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, QString::number(line.block.blockNumber() + 1));
        if (isGroupHeader(line.block)) {
            painter.setPen(QPen(palette().placeholderText(), 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            paintArrow(painter, {width() - arrowRoom / 2.0, row.center().y()}, isFolded(line.block));
        }
    }
}

void Gutter::wheelEvent(QWheelEvent* event)
{
    QCoreApplication::sendEvent(m_editor->viewport(), event);
}

void Gutter::mousePressEvent(QMouseEvent* event)
{
    const VisibleLine line = m_editor->lineAt({0, event->pos().y()});
    if (event->button() != Qt::LeftButton || event->pos().y() > line.box.bottom()) {
        return;
    }
    if (isGroupHeader(line.block) && event->pos().x() >= width() - arrowRoom) {
        m_editor->setFolded(line.block.blockNumber(), !isFolded(line.block));
    } else {
        m_editor->select(line.range);
    }
}

} // namespace footwork
