#include "editor/theme/code/code_editor.h"

#include "editor/shell/appearance.h"
#include "editor/theme/code/completion_popup.h"
#include "editor/theme/code/line_highlighter.h"
#include "editor/theme/code/visible_line.h"

#include <QColorDialog>
#include <QHelpEvent>
#include <QToolTip>

namespace footwork {

void CodeEditor::complete()
{
    offerCompletions(true);
}

void CodeEditor::offerCompletions(bool wasAskedFor)
{
    if (!m_assistant.completions || isReadOnly()) {
        return;
    }
    const CodePlace place = cursorPlace();
    const Completions found = m_assistant.completions(place);
    m_wordColumn = std::clamp(found.start, 0, place.column);
    const QString typed = place.text.mid(m_wordColumn, place.column - m_wordColumn);
    // Unasked, the list must not get between a number and the Enter that follows it.
    if (!wasAskedFor && (typed.isEmpty() ? !found.isChoice : typed.front().isDigit())) {
        m_popup->hide();
        return;
    }
    QTextCursor start = textCursor();
    start.setPosition(start.block().position() + m_wordColumn);
    m_popup->offer(found.items, typed, cursorRect(start).translated(viewport()->mapToGlobal(QPoint())));
}

void CodeEditor::acceptCompletion(const Completion& item)
{
    const TextRange line = exactText().lineRange(textCursor().blockNumber());
    qsizetype end = cursorPosition();
    while (end < line.end && (text()[end].isLetterOrNumber() || text()[end] == u'_')) {
        ++end;
    }
    const QString suffix =
        exactText().slice({end, line.end}).trimmed().startsWith(item.suffix) ? QString() : item.suffix;
    edit(exactText().editForInput({std::min(line.begin + m_wordColumn, end), end}, item.text + suffix));
    if (!suffix.isEmpty()) {
        offerCompletions(false);
    }
}

void CodeEditor::showHelp(const QHelpEvent& event)
{
    QStringList parts;
    const VisibleLine line = lineAt(event.pos());
    if (const std::optional<int> column = line.columnAt(event.pos())) {
        for (const CodeProblem& problem : m_problems) {
            if (const auto columns = line.columnsOf(problem); columns && columns->contains(*column)) {
                parts += problem.message;
            }
        }
        if (m_assistant.help) {
            parts += m_assistant.help(placeOf(line.block.blockNumber(), *column));
        }
    }
    parts.removeAll(QString());
    QToolTip::showText(event.globalPos(), plainToolTip(parts.join("\n\n")), viewport());
}

std::optional<Swatch> CodeEditor::swatchAt(QPoint point) const
{
    const VisibleLine line = lineAt(point);
    for (const Swatch& swatch : swatchesOf(line.block)) {
        if (line.boxOf(swatch).adjusted(-1, -1, 1, 1).contains(point)) {
            return swatch;
        }
    }
    return {};
}

void CodeEditor::pickColour(int line, const Swatch& swatch)
{
    const qsizetype start = exactText().lineRange(line).begin;
    const TextRange range{start + swatch.columns.begin, start + swatch.columns.end};
    select({range.begin, range.begin});
    auto* picker = new QColorDialog(this);
    picker->setAttribute(Qt::WA_DeleteOnClose);
    picker->setOption(QColorDialog::ShowAlphaChannel);
    picker->setCurrentColor(swatch.colour);
    connect(picker, &QColorDialog::colorSelected, this, [this, range, textThen = text()](const QColor& colour) {
        if (text() == textThen) { // The file may have been reloaded meanwhile.
            emit colourPicked(range, colour);
        }
    });
    picker->open();
}

} // namespace footwork
