#include "editor/theme/code/code_editor.h"

#include "editor/theme/code/folding.h"
#include "editor/theme/code/gutter.h"

namespace footwork {

void CodeEditor::setFolded(int line, bool isFolded)
{
    if (const QTextBlock header = groupHeaderOf(document()->findBlockByNumber(line)); header.isValid()) {
        finishFolding(header.position(), setLinesBelowHidden(header, isFolded));
    }
}

void CodeEditor::setAllFolded(bool isFolded)
{
    // The exact text is much quicker to read than the document.
    const QStringView all = text();
    bool isInGroup = false;
    int line = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const TextRange range = exactText().lineRange(line++);
        const bool isHeader = all.sliced(range.begin, range.length()).endsWith(u']') && isGroupHeader(block);
        isInGroup = isInGroup || isHeader;
        block.setVisible(isHeader || !isInGroup || !isFolded);
    }
    finishFolding(0, document()->characterCount());
}

void CodeEditor::reveal(QTextBlock block)
{
    if (!block.isValid() || block.isVisible()) {
        return;
    }
    while (!block.isVisible() && block.previous().isValid()) {
        block = block.previous();
    }
    block.setVisible(true);
    finishFolding(block.position(), setLinesBelowHidden(block, false));
}

void CodeEditor::finishFolding(int begin, int end)
{
    changeLook([&] { document()->markContentsDirty(begin, end - begin); });
    if (QTextCursor cursor = textCursor();
        !cursor.block().isVisible() && cursor.position() >= begin && cursor.position() < end) {
        cursor.setPosition(groupHeaderOf(cursor.block()).position());
        setTextCursor(cursor);
    }
    viewport()->update();
    m_gutter->update();
}

} // namespace footwork
