#include "editor/theme/code/wrapping.h"

#include <QPlainTextEdit>
#include <QTextBlock>

#include <cmath>

namespace footwork {
namespace {

/// How much of a row to keep so that it ends at a separator.
int lengthToKeep(const QTextLine& row, const QString& text)
{
    if (row.textStart() + row.textLength() < text.size()) {
        for (int length = row.textLength(); length > 0; --length) {
            if (const QChar last = text[row.textStart() + length - 1]; last.isSpace() || last == u';' || last == u',') {
                return length;
            }
        }
    }
    return row.textLength();
}

/// Qt's word wrap follows Unicode, which allows no break in `zoom,1;x,2`. So Qt fills the rows, and this shortens them.
class SeparatorLayout : public QPlainTextDocumentLayout {
public:
    using QPlainTextDocumentLayout::QPlainTextDocumentLayout;

    QRectF blockBoundingRect(const QTextBlock& block) const override
    {
        if (block.isValid()) {
            ensureBlockLayout(block);
            if (splitsAWord(block)) {
                wrap(block);
            }
        }
        return QPlainTextDocumentLayout::blockBoundingRect(block);
    }

private:
    static bool splitsAWord(const QTextBlock& block)
    {
        const QTextLayout& layout = *block.layout();
        const QString text = layout.lineCount() > 1 ? block.text() : QString();
        for (int index = 0; index + 1 < layout.lineCount(); ++index) {
            if (const QTextLine row = layout.lineAt(index); lengthToKeep(row, text) < row.textLength()) {
                return true;
            }
        }
        return false;
    }

    void wrap(QTextBlock block) const
    {
        QTextLayout& layout = *block.layout();
        const QString text = block.text();
        const double width = layout.lineAt(0).width();
        QPointF corner = layout.lineAt(0).position();
        layout.beginLayout();
        for (QTextLine row = layout.createLine(); row.isValid(); row = layout.createLine()) {
            row.setLeadingIncluded(true);
            row.setLineWidth(width);
            if (const int length = lengthToKeep(row, text); length < row.textLength()) {
                row.setNumColumns(length, width);
            }
            row.setPosition(corner);
            corner.ry() += row.height() + std::min(std::ceil(row.leading()), 0.0);
        }
        layout.endLayout();
        if (block.isVisible() && block.lineCount() != layout.lineCount()) {
            block.setLineCount(layout.lineCount());
            emit document() -> documentLayout()->documentSizeChanged(documentSize());
        }
    }
};

} // namespace

void wrapAtSeparators(QPlainTextEdit& editor)
{
    auto* document = new QTextDocument(&editor);
    document->setDocumentLayout(new SeparatorLayout(document));
    document->setDefaultFont(editor.font());
    editor.setDocument(document);
    editor.setWordWrapMode(QTextOption::WrapAnywhere);
}

} // namespace footwork
