#include "editor/theme/code/exact_text_edit.h"

#include "editor/theme/code/wrapping.h"

#include <QMimeData>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace footwork {
namespace {

/// A document takes some milliseconds over this many characters.
constexpr qsizetype sliceLength = 256'000;

bool isUndoOrRedo(const QKeyEvent& key)
{
    return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo) ||
           key.keyCombination() == (Qt::CTRL | Qt::Key_Y);
}

} // namespace

ExactTextEdit::ExactTextEdit(QWidget* parent) : QPlainTextEdit(parent)
{
    // Commands run to hundreds of characters, and are best seen whole.
    wrapAtSeparators(*this);
    setUndoRedoEnabled(false);
    // Qt reports a move by dragging as one change of all that lies between. Dropped files go to the window, too.
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    connect(document(), &QTextDocument::contentsChange, this, &ExactTextEdit::noteShownChange);
    connect(document(), &QTextDocument::contentsChanged, this, &ExactTextEdit::announceUserEdit);
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &ExactTextEdit::announceCursor);
}

void ExactTextEdit::setText(const QString& text)
{
    const bool wasEmpty = m_text.text().isEmpty();
    const TextEdit change = difference(m_text.text(), text);
    replace(change.range(), change.inserted);
    if (wasEmpty) {
        select({});
    }
}

void ExactTextEdit::replace(TextRange range, const QString& inserted)
{
    range.begin = std::clamp<qsizetype>(range.begin, 0, text().size());
    range.end = std::clamp(range.end, range.begin, text().size());
    if (QStringView(text()).sliced(range.begin, range.length()) == inserted) {
        return;
    }
    m_catchingUp.finish();
    // Whole lines are compared, as the change may join or part a CR and an LF.
    const qsizetype begin = m_text.lineRange(m_text.lineOf(range.begin)).begin;
    const qsizetype end = std::min(text().size(), m_text.lineRange(m_text.lineOf(range.end)).end + 2);
    const int shownBegin = shownPosition(begin);
    const QString before = ExactText::shown(m_text.slice({begin, end}));
    const qsizetype cursor = cursorPosition();
    const qsizetype growth = inserted.size() - range.length();
    m_text.replace(range, inserted);
    TextEdit change = difference(before, ExactText::shown(m_text.slice({begin, end + growth})));
    change.position += shownBegin;
    const TextRange changed{range.begin, range.end + growth};
    if (std::max(change.removed.size(), change.inserted.size()) <= sliceLength) {
        showSlice(change);
        followShown(changed);
    } else {
        const qsizetype moved = cursor < range.begin ? cursor : std::max(cursor, range.end) + growth;
        m_awaitedSelection = {moved, moved};
        showInSlices(std::move(change), changed);
    }
    followChange(range, inserted.size());
    announceCursor();
}

bool ExactTextEdit::showSlice(TextEdit& change)
{
    const QScopedValueRollback ownChange(m_isOwnChange, true);
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(change.position));
    cursor.setPosition(static_cast<int>(change.position + std::min(change.removed.size(), sliceLength)),
                       QTextCursor::KeepAnchor);
    cursor.insertText(change.inserted.left(sliceLength));
    change.position = cursor.position();
    change.removed.remove(0, sliceLength);
    change.inserted.remove(0, sliceLength);
    return change.removed.isEmpty() && change.inserted.isEmpty();
}

void ExactTextEdit::showInSlices(TextEdit change, TextRange changed)
{
    setUpdatesEnabled(false);
    m_catchingUp.start([this, rest = std::move(change)]() mutable { return showSlice(rest); },
                       [this, changed] {
                           const TextRange awaited = selection();
                           m_awaitedSelection.reset();
                           {
                               const QScopedValueRollback editing(m_isEditing, true);
                               followShown(changed);
                               select(awaited);
                           }
                           setUpdatesEnabled(true);
                       });
}

void ExactTextEdit::edit(const TextEdit& change)
{
    if (isReadOnly()) {
        return;
    }
    const qsizetype end = change.position + change.inserted.size();
    {
        const QScopedValueRollback editing(m_isEditing, true);
        replace(change.range(), change.inserted);
        select({end, end});
    }
    if (change.removed != change.inserted) {
        emit edited(change);
    }
    announceCursor();
}

qsizetype ExactTextEdit::cursorPosition() const
{
    return m_awaitedSelection ? m_awaitedSelection->end : exactPosition(textCursor().position());
}

CodePlace ExactTextEdit::cursorPlace() const
{
    const qsizetype position = cursorPosition();
    const int line = m_text.lineOf(position);
    return placeOf(line, static_cast<int>(position - m_text.lineRange(line).begin));
}

TextRange ExactTextEdit::selection() const
{
    return m_awaitedSelection.value_or(
        TextRange{exactPosition(textCursor().selectionStart()), exactPosition(textCursor().selectionEnd())});
}

void ExactTextEdit::select(TextRange range)
{
    if (isCatchingUp()) {
        m_awaitedSelection = range;
        announceCursor();
        return;
    }
    QTextCursor cursor(document());
    cursor.setPosition(shownPosition(range.begin));
    reveal(cursor.block());
    cursor.setPosition(shownPosition(range.end), QTextCursor::KeepAnchor);
    reveal(cursor.block());
    const int scrolled = verticalScrollBar()->value();
    setTextCursor(cursor);
    // After a jump, the lines around the target matter too.
    if (std::abs(verticalScrollBar()->value() - scrolled) > 1) {
        centerCursor();
    }
}

bool ExactTextEdit::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && isUndoOrRedo(*static_cast<QKeyEvent*>(event))) {
        event->ignore();
        return false;
    }
    return QPlainTextEdit::event(event);
}

void ExactTextEdit::keyPressEvent(QKeyEvent* event)
{
    if (isUndoOrRedo(*event)) {
        event->ignore();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // With Shift, Qt would put in a U+2028.
        edit(m_text.editForInput(selection(), "\n"));
    } else if (selection().length() > sliceLength &&
               (event->key() == Qt::Key_Backspace || event->matches(QKeySequence::Delete))) {
        // Qt would remove it in one go.
        edit(m_text.editForInput(selection(), {}));
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

QMimeData* ExactTextEdit::createMimeDataFromSelection() const
{
    auto* copy = new QMimeData;
    copy->setText(m_text.slice(selection()));
    return copy;
}

void ExactTextEdit::insertFromMimeData(const QMimeData* source)
{
    if (source && source->hasText()) {
        edit(m_text.editForInput(selection(), source->text()));
    }
}

qsizetype ExactTextEdit::exactPosition(int shownPosition) const
{
    const QTextBlock block = document()->findBlock(shownPosition);
    return m_text.lineRange(block.blockNumber()).begin + shownPosition - block.position();
}

int ExactTextEdit::shownPosition(qsizetype exactPosition) const
{
    const int line = m_text.lineOf(exactPosition);
    const TextRange range = m_text.lineRange(line);
    return document()->findBlockByNumber(line).position() +
           static_cast<int>(std::clamp(exactPosition, range.begin, range.end) - range.begin);
}

CodePlace ExactTextEdit::placeOf(int line, int column) const
{
    return {line, column, m_text.slice(m_text.lineRange(line))};
}

void ExactTextEdit::changeLook(const std::function<void()>& change)
{
    const QScopedValueRollback ownChange(m_isOwnChange, true);
    change();
}

void ExactTextEdit::noteShownChange(int position, int removedCount, int addedCount)
{
    if (m_isOwnChange) {
        return;
    }
    QTextCursor added(document());
    added.setPosition(position);
    added.setPosition(std::min(position + addedCount, document()->characterCount() - 1), QTextCursor::KeepAnchor);
    const TextEdit change = m_text.editForShown(exactPosition(position), removedCount, added.selectedText());
    if (change.removed != change.inserted) {
        m_text.replace(change.range(), change.inserted);
        m_userEdit = change;
    }
}

void ExactTextEdit::announceUserEdit()
{
    if (const std::optional<TextEdit> change = std::exchange(m_userEdit, {})) {
        followShown({change->position, change->position + change->inserted.size()});
        followChange(change->range(), change->inserted.size());
        emit edited(*change);
        announceCursor();
    }
}

void ExactTextEdit::announceCursor()
{
    if (!m_isOwnChange && !m_isEditing && !m_userEdit && cursorPosition() != m_announcedCursor) {
        m_announcedCursor = cursorPosition();
        emit cursorMoved(m_announcedCursor);
    }
}

} // namespace footwork
