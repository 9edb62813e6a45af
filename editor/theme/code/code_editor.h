#pragma once

#include "editor/theme/code/exact_text.h"

#include <QPlainTextEdit>

#include <memory>

namespace footwork {

class CompletionPopup;
class FindBar;
class Gutter;
class LineHighlighter;
struct VisibleLine;

/// An editor for metrics and command strings. It keeps its text exactly, line endings included, and has no undo of
/// its own: the owner records `edited`, and undoes through `replace` or `setText`.
///
/// Keys: Ctrl+F, Ctrl+H, F3, Shift+F3, Ctrl+Space, and Ctrl+Shift+[ and ] to fold and unfold. A window's action with
/// the same keys goes first, and may call the functions below.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(QWidget* parent = nullptr);
    ~CodeEditor() override;

    void setLanguage(CodeLanguage language);
    void setAssistant(CodeAssistant assistant);
    /// They move with later edits until they are set again.
    void setProblems(std::vector<CodeProblem> problems);

    const QString& text() const { return m_text.text(); }
    const ExactText& exactText() const { return m_text; }
    /// Changes only the stretch that differs, so the cursor, folds and scrolling stay. Does not emit `edited`.
    void setText(const QString& text);
    /// Does not emit `edited`.
    void replace(TextRange range, const QString& inserted);
    /// As if the user had made it: emits `edited`, and leaves the cursor after it.
    void edit(const TextEdit& change);

    qsizetype cursorPosition() const;
    CodePlace cursorPlace() const;
    TextRange selection() const;
    /// Unfolds and scrolls to show it. An empty range just places the cursor.
    void select(TextRange range);

    void showFind();
    void showReplace();
    void findNext();
    void findPrevious();
    void complete();
    /// Of the group that a line is in.
    void setFolded(int line, bool isFolded);
    void setAllFolded(bool isFolded);

signals:
    /// After `text()` has changed.
    void edited(const footwork::TextEdit& edit);
    /// Never before the `edited` of the edit that moved it.
    void cursorMoved(qsizetype position);
    /// The editor does not change the text: the owner knows how the colour is spelled.
    void colourPicked(footwork::TextRange range, const QColor& colour);
    /// The owner may add actions. The cursor is at the click, unless that was in the selection.
    void contextMenuOpening(QMenu* menu);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool focusNextPrevChild(bool isNext) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    friend class Gutter;

    std::vector<VisibleLine> visibleLines() const;
    VisibleLine lineAt(QPoint point) const;
    std::optional<Swatch> swatchAt(QPoint point) const;
    qsizetype exactPosition(int shownPosition) const;
    int shownPosition(qsizetype exactPosition) const;
    CodePlace placeOf(int line, int column) const;

    void noteShownChange(int position, int removedCount, int addedCount);
    void announceUserEdit();
    void changeExactText(TextRange range, const QString& inserted);
    void settleAfterChange(TextRange changed);
    void followCursor();
    void reveal(QTextBlock block);
    void finishFolding(int begin, int end);
    void updateLine(const QTextBlock& block);
    bool runKeyCommand(const QKeyEvent& key);
    void offerCompletions(bool wasAskedFor);
    void acceptCompletion(const QString& word);
    void showHelp(const QHelpEvent& event);
    void pickColour(int line, const Swatch& swatch);
    void restyle();
    void layOutMargins();

    ExactText m_text;
    CodeAssistant m_assistant;
    std::vector<CodeProblem> m_problems;
    std::optional<TextEdit> m_userEdit; ///< Made, and not announced yet.
    bool m_isOwnChange = false;         ///< The document is changing, and not by the user's hand.
    bool m_isEditing = false;           ///< Within `edit`, which announces the cursor last.
    int m_currentLine = 0;
    int m_wordColumn = 0; ///< Where the word that is being completed begins.
    qsizetype m_announcedCursor = 0;
    std::unique_ptr<LineHighlighter> m_highlighter;
    Gutter* m_gutter;
    FindBar* m_findBar;
    CompletionPopup* m_popup;
};

} // namespace footwork
