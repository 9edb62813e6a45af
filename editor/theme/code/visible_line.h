#pragma once

#include "editor/theme/code/code_types.h"

#include <QTextBlock>

class QPainter;

namespace footwork {

/// A line of the editor, where it is drawn.
struct VisibleLine {
    QTextBlock block;
    QRectF box;      ///< In the viewport.
    TextRange range; ///< Without its ending.

    /// One for each row that the columns are wrapped over.
    std::vector<QRectF> boxesOf(Range<int> columns) const;
    QRectF boxOf(const Swatch& swatch) const;
    /// The part of a problem that is on this line: at least a character, if it is here at all.
    std::optional<Range<int>> columnsOf(const CodeProblem& problem) const;
    /// The column of the character under a point.
    std::optional<int> columnAt(QPointF point) const;

    void paintMatches(QPainter& painter, const QString& wanted, Qt::CaseSensitivity sensitivity,
                      const QColor& colour) const;
    void paintProblems(QPainter& painter, const std::vector<CodeProblem>& problems) const;
    void paintSwatches(QPainter& painter, const QPalette& palette) const;
    void paintFoldMark(QPainter& painter, const QPalette& palette) const;
};

} // namespace footwork
