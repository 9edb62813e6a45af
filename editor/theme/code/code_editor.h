#pragma once

#include "editor/theme/code/exact_text_edit.h"

#include <memory>

namespace footwork {

class CompletionPopup;
class FindBar;
class Gutter;
class LineHighlighter;
struct VisibleLine;

/// An editor for metrics and command strings.
///
/// Keys: Ctrl+F, Ctrl+H, F3, Shift+F3, Ctrl+Space, and Ctrl+Shift+[ and ] to fold and unfold. A window's action with
/// the same keys goes first, and may call the functions below.
class CodeEditor : public ExactTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(QWidget* parent = nullptr);
    ~CodeEditor() override;

    void setLanguage(CodeLanguage language);
    void setAssistant(CodeAssistant assistant);
    /// They move with later edits until they are set again.
    void setProblems(std::vector<CodeProblem> problems);

    void showFind();
    void showReplace();
    void findNext();
    void findPrevious();
    void complete();
    /// Of the group that a line is in.
    void setFolded(int line, bool isFolded);
    void setAllFolded(bool isFolded);

signals:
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
    void followChange(TextRange replaced, qsizetype newLength) override;
    void followShown(TextRange changed) override;
    void reveal(QTextBlock block) override;

private:
    friend class Gutter;

    std::vector<VisibleLine> visibleLines() const;
    VisibleLine lineAt(QPoint point) const;
    std::optional<Swatch> swatchAt(QPoint point) const;

    void followCursor();
    void finishFolding(int begin, int end);
    void updateLine(const QTextBlock& block);
    bool runKeyCommand(const QKeyEvent& key);
    bool moveToLineEnd(const QKeyEvent& key);
    void offerCompletions(bool wasAskedFor);
    void acceptCompletion(const Completion& item);
    void showHelp(const QHelpEvent& event);
    void pickColour(int line, const Swatch& swatch);
    void restyle();
    void layOutMargins();

    CodeAssistant m_assistant;
    std::vector<CodeProblem> m_problems;
    int m_currentLine = 0;
    int m_wordColumn = 0;    ///< Where the word that is being completed begins.
    bool m_isTyping = false; ///< The change under way refines the completions instead of ending them.
    std::unique_ptr<LineHighlighter> m_highlighter;
    Gutter* m_gutter;
    FindBar* m_findBar;
    CompletionPopup* m_popup;
};

} // namespace footwork
