#pragma once

#include "editor/theme/code/exact_text.h"
#include "editor/theme/code/sliced_work.h"

#include <QPlainTextEdit>

namespace footwork {

/// A text field that keeps its text exactly, line endings included, and has no undo of its own: the owner records
/// `edited`, and undoes through `replace` or `setText`.
class ExactTextEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit ExactTextEdit(QWidget* parent);

    const QString& text() const { return m_text.text(); }
    const ExactText& exactText() const { return m_text; }
    /// Changes only the stretch that differs, so the cursor, folds and scrolling stay. Does not emit `edited`.
    void setText(const QString& text);
    /// Does not emit `edited`.
    void replace(TextRange range, const QString& inserted);
    /// As if the user had made it: emits `edited`, and leaves the cursor after it.
    void edit(const TextEdit& change);
    /// Whether the document is still taking in a huge change. This class's own functions are up to date even then.
    bool isCatchingUp() const { return m_awaitedSelection.has_value(); }

    qsizetype cursorPosition() const;
    CodePlace cursorPlace() const;
    TextRange selection() const;
    /// Unfolds and scrolls to show it. An empty range just places the cursor.
    void select(TextRange range);

signals:
    /// After `text()` has changed.
    void edited(const footwork::TextEdit& edit);
    /// Never before the `edited` of the edit that moved it.
    void cursorMoved(qsizetype position);

protected:
    /// Called for every change, the owner's too, before any signal.
    virtual void followChange(TextRange replaced, qsizetype newLength) = 0;
    /// Called for every change once the document has it, with the range of its new text.
    virtual void followShown(TextRange changed) = 0;
    /// Makes a hidden line visible.
    virtual void reveal(QTextBlock block) = 0;

    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData* source) override;

    qsizetype exactPosition(int shownPosition) const;
    int shownPosition(qsizetype exactPosition) const;
    CodePlace placeOf(int line, int column) const;
    /// For formats and folds, which the document reports as it does edits.
    void changeLook(const std::function<void()>& change);

private:
    /// Makes the start of a change to the document, and leaves the rest in it. Says whether that was all.
    bool showSlice(TextEdit& change);
    void showInSlices(TextEdit change, TextRange changed);
    void noteShownChange(int position, int removedCount, int addedCount);
    void announceUserEdit();
    void announceCursor();

    ExactText m_text;
    std::optional<TextEdit> m_userEdit; ///< Made, and not announced yet.
    bool m_isOwnChange = false;         ///< The document is changing, and not by the user's hand.
    bool m_isEditing = false;           ///< The cursor's moves are announced afterwards, or were beforehand.
    qsizetype m_announcedCursor = 0;
    SlicedWork m_catchingUp;
    std::optional<TextRange> m_awaitedSelection; ///< Stands for the document's own, until that has caught up.
};

} // namespace footwork
