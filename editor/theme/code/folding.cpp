#include "editor/theme/code/folding.h"

#include <QTextDocument>

namespace footwork {

bool isGroupHeader(const QTextBlock& block)
{
    if (!block.isValid()) {
        return false;
    }
    const QTextDocument& document = *block.document();
    const bool hasMark = block.position() == 0 && document.characterAt(0) == QChar::ByteOrderMark;
    return document.characterAt(hasMark ? 1 : block.position()) == u'[' &&
           document.characterAt(block.position() + block.length() - 2) == u']';
}

bool isFolded(const QTextBlock& header)
{
    return header.isVisible() && header.next().isValid() && !header.next().isVisible();
}

QTextBlock groupHeaderOf(QTextBlock block)
{
    while (block.isValid() && !isGroupHeader(block)) {
        block = block.previous();
    }
    return block;
}

int setLinesBelowHidden(const QTextBlock& header, bool isHidden)
{
    QTextBlock last = header;
    // A hidden header was put there by an edit, and is shown with the rest.
    for (QTextBlock block = header.next(); block.isValid() && !(isGroupHeader(block) && block.isVisible());
         block = block.next()) {
        block.setVisible(!isHidden);
        last = block;
    }
    return last.position() + last.length();
}

} // namespace footwork
