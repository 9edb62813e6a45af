#include "editor/theme/code/visible_line.h"

#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"
#include "editor/theme/code/folding.h"
#include "editor/theme/code/line_highlighter.h"

#include <QPainter>

namespace footwork {
namespace {

void paintWave(QPainter& painter, const QRectF& box)
{
    constexpr double step = 2;
    const double left = std::max(box.left(), 0.0);
    const double right = std::min<double>(std::max(box.right(), box.left() + 4 * step), painter.window().right());
    QPolygonF wave;
    for (int i = 0; left + i * step <= right; ++i) {
        wave << QPointF(left + i * step, box.bottom() - 0.5 - (i % 2) * step);
    }
    painter.drawPolyline(wave);
}

} // namespace

std::vector<QRectF> VisibleLine::boxesOf(Range<int> columns) const
{
    std::vector<QRectF> boxes;
    for (int i = 0; i < block.layout()->lineCount(); ++i) {
        const QTextLine row = block.layout()->lineAt(i);
        const int begin = std::max(columns.begin, row.textStart());
        const int end = std::min(columns.end, row.textStart() + row.textLength());
        if (begin < end || (begin == end && columns.empty())) {
            const QRectF part(QPointF(row.cursorToX(begin), row.y()), QPointF(row.cursorToX(end), row.rect().bottom()));
            boxes.push_back(part.normalized().translated(box.topLeft()));
        }
    }
    return boxes;
}

QRectF VisibleLine::boxOf(const Swatch& swatch) const
{
    // The highlighter has widened the character before the colour.
    const int column = std::max(swatch.columns.begin, 1);
    const std::vector<QRectF> boxes = boxesOf({column - 1, column});
    if (boxes.empty()) {
        return {};
    }
    constexpr int side = swatchRoom - spacing::small - 2;
    return {std::round(boxes[0].right() - (swatchRoom + side) / 2.0), std::round(boxes[0].center().y() - side / 2.0),
            side, side};
}

std::optional<Range<int>> VisibleLine::columnsOf(const CodeProblem& problem) const
{
    const qsizetype end = std::max(problem.range.end, problem.range.begin + 1);
    if (problem.range.begin > range.end || end <= range.begin) {
        return {};
    }
    const qsizetype last = std::min(end, range.end) - range.begin;
    const qsizetype first = std::max<qsizetype>(std::min(problem.range.begin - range.begin, last - 1), 0);
    return Range<int>{static_cast<int>(first), static_cast<int>(last)};
}

std::optional<int> VisibleLine::columnAt(QPointF point) const
{
    point -= box.topLeft();
    for (int i = 0; i < block.layout()->lineCount(); ++i) {
        if (const QTextLine row = block.layout()->lineAt(i); row.naturalTextRect().contains(point)) {
            return row.xToCursor(point.x(), QTextLine::CursorOnCharacter);
        }
    }
    return {};
}

void VisibleLine::paintMatches(QPainter& painter, const QString& wanted, Qt::CaseSensitivity sensitivity,
                               const QColor& colour) const
{
    if (wanted.isEmpty()) {
        return;
    }
    const QString text = block.text().left(longestStyledLine);
    for (qsizetype at = 0; (at = text.indexOf(wanted, at, sensitivity)) >= 0; at += wanted.size()) {
        for (const QRectF& part : boxesOf({static_cast<int>(at), static_cast<int>(at + wanted.size())})) {
            painter.fillRect(part, colour);
        }
    }
}

void VisibleLine::paintProblems(QPainter& painter, const std::vector<CodeProblem>& problems) const
{
    for (const CodeProblem& problem : problems) {
        if (const auto columns = columnsOf(problem)) {
            painter.setPen(QPen(severityColour(problem.severity), 1.1));
            for (const QRectF& part : boxesOf(*columns)) {
                paintWave(painter, part);
            }
        }
    }
}

void VisibleLine::paintSwatches(QPainter& painter, const QPalette& palette) const
{
    for (const Swatch& swatch : swatchesOf(block)) {
        // Chequered, so that alpha shows.
        const QRectF square = boxOf(swatch);
        painter.fillRect(square, Qt::white);
        painter.fillRect(QRectF(square.topLeft(), square.center()), Qt::darkGray);
        painter.fillRect(QRectF(square.center(), square.bottomRight()), Qt::darkGray);
        painter.setPen(palette.placeholderText().color());
        painter.setBrush(swatch.colour);
        painter.drawRect(square.adjusted(-0.5, -0.5, 0.5, 0.5));
    }
}

void VisibleLine::paintFoldMark(QPainter& painter, const QPalette& palette) const
{
    if (!isFolded(block)) {
        return;
    }
    for (const QRectF& end : boxesOf({block.length() - 1, block.length() - 1})) {
        const QRectF mark(end.right() + spacing::medium, end.top() + 2, 1.5 * end.height(), end.height() - 4);
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette.mid());
        painter.drawRoundedRect(mark, 3, 3);
        painter.setBrush(palette.text());
        for (const int dot : {-5, 0, 5}) {
            painter.drawEllipse(mark.center() + QPointF(dot, 0), 1, 1);
        }
    }
}

} // namespace footwork
