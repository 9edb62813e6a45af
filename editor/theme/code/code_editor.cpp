#include "editor/theme/code/code_editor.h"

#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"
#include "editor/theme/code/completion_popup.h"
#include "editor/theme/code/find_bar.h"
#include "editor/theme/code/folding.h"
#include "editor/theme/code/gutter.h"
#include "editor/theme/code/line_highlighter.h"
#include "editor/theme/code/visible_line.h"

#include <QApplication>
#include <QFontDatabase>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace footwork {

CodeEditor::CodeEditor(QWidget* parent)
    : ExactTextEdit(parent),
      m_highlighter(std::make_unique<LineHighlighter>([this](int line) {
          return m_assistant.swatches ? m_assistant.swatches(placeOf(line, 0)) : std::vector<Swatch>();
      })),
      m_gutter(new Gutter(*this)),
      m_findBar(new FindBar(*this)),
      m_popup(new CompletionPopup(this, [this](const Completion& item) { acceptCompletion(item); }))
{
    setFrameShape(NoFrame);
    viewport()->setMouseTracking(true);

    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setStyleHint(QFont::Monospace);
    code.setPointSizeF(std::max(QFontInfo(font()).pointSizeF(), 10.0));
    setFont(code);
    m_findBar->setFont(QApplication::font().family());
    restyle();

    connect(this, &ExactTextEdit::cursorMoved, this, &CodeEditor::followCursor);
    connect(this, &QPlainTextEdit::blockCountChanged, this, &CodeEditor::layOutMargins);
    connect(this, &QPlainTextEdit::updateRequest, this, [this](const QRect& area, int scrolled) {
        m_gutter->update(scrolled != 0 ? m_gutter->rect() : QRect(0, area.y(), m_gutter->width(), area.height()));
    });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, m_popup, &QWidget::hide);
    connect(m_findBar, &FindBar::changed, this, [this] {
        layOutMargins();
        viewport()->update();
    });
}

CodeEditor::~CodeEditor() = default;

void CodeEditor::setLanguage(CodeLanguage language)
{
    m_highlighter->setLanguage(language);
    viewport()->update();
}

void CodeEditor::setAssistant(CodeAssistant assistant)
{
    m_assistant = std::move(assistant);
    m_highlighter->forgetAll();
    viewport()->update();
}

void CodeEditor::setProblems(std::vector<CodeProblem> problems)
{
    const auto repaintMarkedLines = [this] {
        for (const VisibleLine& line : visibleLines()) {
            if (std::ranges::any_of(m_problems, [&](const CodeProblem& p) { return line.columnsOf(p).has_value(); })) {
                updateLine(line.block);
            }
        }
    };
    repaintMarkedLines();
    m_problems = std::move(problems);
    repaintMarkedLines();
}

void CodeEditor::showFind()
{
    m_findBar->open(false);
}

void CodeEditor::showReplace()
{
    m_findBar->open(true);
}

void CodeEditor::findNext()
{
    m_findBar->findNext();
}

void CodeEditor::findPrevious()
{
    m_findBar->findPrevious();
}

bool CodeEditor::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        (m_popup->isVisible() || m_findBar->isVisible())) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusOut || event->type() == QEvent::Hide) {
        m_popup->hide();
    }
    return ExactTextEdit::event(event);
}

bool CodeEditor::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        showHelp(*static_cast<QHelpEvent*>(event));
        return true;
    }
    return ExactTextEdit::viewportEvent(event);
}

void CodeEditor::changeEvent(QEvent* event)
{
    ExactTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        restyle();
    }
}

// Tab is typed in the text, but moves on in the find bar.
bool CodeEditor::focusNextPrevChild(bool isNext)
{
    const bool wasMoving = tabChangesFocus();
    setTabChangesFocus(wasMoving || !hasFocus());
    const bool hasMoved = ExactTextEdit::focusNextPrevChild(isNext);
    setTabChangesFocus(wasMoving);
    return hasMoved;
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    if (m_popup->handleKey(*event) || runKeyCommand(*event) || moveToLineEnd(*event)) {
        return;
    }
    const bool isCharacter = !event->text().isEmpty() && event->text().back().isPrint();
    const QScopedValueRollback typing(m_isTyping,
                                      isCharacter || (m_popup->isVisible() && event->key() == Qt::Key_Backspace));
    ExactTextEdit::keyPressEvent(event);
    if (m_isTyping) {
        offerCompletions(false);
    }
}

void CodeEditor::mousePressEvent(QMouseEvent* event)
{
    m_popup->hide();
    const std::optional<Swatch> swatch = swatchAt(event->pos());
    if (swatch && event->button() == Qt::LeftButton && !isReadOnly()) {
        pickColour(lineAt(event->pos()).block.blockNumber(), *swatch);
    } else {
        ExactTextEdit::mousePressEvent(event);
    }
}

void CodeEditor::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(swatchAt(event->pos()) ? Qt::PointingHandCursor : Qt::IBeamCursor);
    ExactTextEdit::mouseMoveEvent(event);
}

void CodeEditor::contextMenuEvent(QContextMenuEvent* event)
{
    const QTextCursor clicked = cursorForPosition(event->pos());
    if (event->reason() == QContextMenuEvent::Mouse && !selection().contains(exactPosition(clicked.position()))) {
        setTextCursor(clicked);
    }
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Cu&t"), this, &QPlainTextEdit::cut)->setEnabled(!selection().empty() && !isReadOnly());
    menu->addAction(tr("&Copy"), this, &QPlainTextEdit::copy)->setEnabled(!selection().empty());
    menu->addAction(tr("&Paste"), this, &QPlainTextEdit::paste)->setEnabled(canPaste());
    menu->addAction(tr("Select &All"), this, &QPlainTextEdit::selectAll);
    menu->addSeparator();
    emit contextMenuOpening(menu);
    menu->popup(event->globalPos());
}

void CodeEditor::paintEvent(QPaintEvent* event)
{
    if (const std::vector<VisibleLine> lines = visibleLines(); !lines.empty()) {
        changeLook([&] { m_highlighter->highlight(lines.front().block, lines.back().block); });
    }
    std::vector<VisibleLine> lines = visibleLines();
    std::erase_if(lines, [&](const VisibleLine& line) {
        return line.box.bottom() < event->rect().top() || line.box.top() > event->rect().bottom();
    });

    QPainter painter(viewport());
    const QColor base = palette().base().color();
    for (const VisibleLine& line : lines) {
        if (line.block == textCursor().block()) {
            painter.fillRect(
                QRectF(0, line.box.top(), viewport()->width(), line.block.layout()->boundingRect().height()),
                mixed(base, palette().text().color(), 0.06F));
        }
        line.paintMatches(painter, m_findBar->wanted(), m_findBar->sensitivity(),
                          mixed(base, severityColour(Severity::Warning), 0.35F));
    }
    painter.end();

    ExactTextEdit::paintEvent(event);

    painter.begin(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    for (const VisibleLine& line : lines) {
        line.paintProblems(painter, m_problems);
        line.paintSwatches(painter, palette());
        line.paintFoldMark(painter, palette());
    }
}

void CodeEditor::resizeEvent(QResizeEvent* event)
{
    ExactTextEdit::resizeEvent(event);
    layOutMargins();
}

std::vector<VisibleLine> CodeEditor::visibleLines() const
{
    std::vector<VisibleLine> lines;
    QTextBlock block = firstVisibleBlock();
    QPointF corner(contentOffset().x(), blockBoundingGeometry(block).top() + contentOffset().y());
    for (; block.isValid() && corner.y() <= viewport()->height(); block = block.next()) {
        if (block.isVisible()) {
            lines.push_back(
                {block, {corner, blockBoundingRect(block).size()}, exactText().lineRange(block.blockNumber())});
            corner.setY(lines.back().box.bottom());
        }
    }
    return lines;
}

VisibleLine CodeEditor::lineAt(QPoint point) const
{
    const QTextBlock block = cursorForPosition(point).block();
    return {block, blockBoundingGeometry(block).translated(contentOffset()),
            exactText().lineRange(block.blockNumber())};
}

void CodeEditor::followChange(TextRange replaced, qsizetype newLength)
{
    const auto moved = [&](qsizetype position) {
        return position >= replaced.end ? position + newLength - replaced.length() : std::min(position, replaced.begin);
    };
    for (CodeProblem& problem : m_problems) {
        problem.range = {moved(problem.range.begin), moved(problem.range.end)};
    }
    m_findBar->updateCount();
    if (!m_isTyping) {
        m_popup->hide();
    }
}

// A fold opens when its lines or its header have changed.
void CodeEditor::followShown(TextRange changed)
{
    const QTextBlock last = document()->findBlock(shownPosition(changed.end));
    reveal(document()->findBlock(shownPosition(changed.begin)));
    reveal(last);
    if (!isGroupHeader(last)) {
        reveal(last.next());
    }
}

void CodeEditor::followCursor()
{
    const int lineBefore = std::exchange(m_currentLine, exactText().lineOf(cursorPosition()));
    if (!isCatchingUp()) {
        reveal(textCursor().block());
        if (m_currentLine != lineBefore) {
            updateLine(document()->findBlockByNumber(lineBefore));
            updateLine(textCursor().block());
        }
    }
    if (!m_isTyping) {
        m_popup->hide();
    }
}

void CodeEditor::updateLine(const QTextBlock& block)
{
    for (const VisibleLine& line : visibleLines()) {
        if (line.block == block) {
            const QRect box = line.box.toAlignedRect();
            viewport()->update(0, box.top(), viewport()->width(), box.height());
            m_gutter->update(0, box.top(), m_gutter->width(), box.height());
        }
    }
}

bool CodeEditor::runKeyCommand(const QKeyEvent& key)
{
    const bool withControl = key.modifiers() == Qt::ControlModifier;
    const bool withBoth = key.modifiers() == (Qt::ControlModifier | Qt::ShiftModifier);
    const bool withShift = key.modifiers().testFlag(Qt::ShiftModifier);
    const int code = key.key();
    if (withControl && (code == Qt::Key_F || code == Qt::Key_H)) {
        m_findBar->open(code == Qt::Key_H);
    } else if (code == Qt::Key_F3) {
        withShift ? findPrevious() : findNext();
    } else if (code == Qt::Key_Escape && m_findBar->isVisible()) {
        m_findBar->dismiss();
    } else if (withControl && code == Qt::Key_Space) {
        complete();
    } else if (withBoth && (code == Qt::Key_BracketLeft || code == Qt::Key_BraceLeft)) {
        setFolded(textCursor().blockNumber(), true);
    } else if (withBoth && (code == Qt::Key_BracketRight || code == Qt::Key_BraceRight)) {
        setFolded(textCursor().blockNumber(), false);
    } else {
        return false;
    }
    return true;
}

// Qt would stop at the end of the row that the line is wrapped into.
bool CodeEditor::moveToLineEnd(const QKeyEvent& key)
{
    const bool isBack = key.matches(QKeySequence::MoveToStartOfLine) || key.matches(QKeySequence::SelectStartOfLine);
    if (!isBack && !key.matches(QKeySequence::MoveToEndOfLine) && !key.matches(QKeySequence::SelectEndOfLine)) {
        return false;
    }
    moveCursor(isBack ? QTextCursor::StartOfBlock : QTextCursor::EndOfBlock,
               key.modifiers().testFlag(Qt::ShiftModifier) ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
    return true;
}

void CodeEditor::restyle()
{
    m_highlighter->setPalette(palette());
    changeLook([this] { setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' ')); });
    layOutMargins();
}

void CodeEditor::layOutMargins()
{
    const QMargins margins(m_gutter->sizeHint().width(), m_findBar->isHidden() ? 0 : m_findBar->sizeHint().height(), 0,
                           0);
    if (margins != viewportMargins()) {
        setViewportMargins(margins);
    }
    const QRect view = viewport()->geometry();
    m_gutter->setGeometry(view.left() - margins.left(), view.top(), margins.left(), view.height());
    m_findBar->setGeometry(m_gutter->x(), view.top() - margins.top(), margins.left() + view.width(), margins.top());
}

} // namespace footwork
