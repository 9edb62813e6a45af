#include "editor/demo/panels/source_box.h"

#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"

#include <QBoxLayout>
#include <QJsonArray>
#include <QKeyEvent>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace footwork::demo {
namespace {

/// Laying out more than this, as the one paragraph that it is, would stall every edit.
constexpr std::size_t mostBytesShown = 100'000;
/// More is laid out a few times a second, and not on each step of a drag or a recording.
constexpr std::size_t mostBytesAtOnce = 4'000;
/// A text box drops carriage returns, so they are shown as their symbol.
constexpr QChar returnSymbol(0x240d);

std::optional<std::pair<std::size_t, QString>> firstError(std::string_view text, SourceBox::Field field)
{
    if (trim(text).empty()) {
        return {};
    }
    const std::vector<Diagnostic> problems =
        field == SourceBox::Field::Demo ? readDemo(text).problems : readLevel(text).problems;
    if (const auto error = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
        error != problems.end()) {
        return std::pair(offsetOf(*error, text), error->message);
    }
    if (const std::size_t mark = text.find_first_of("#$"); mark != std::string_view::npos) {
        return std::pair(mark, SourceBox::tr("“%1” would end the record here.").arg(text[mark]));
    }
    return {};
}

} // namespace

SourceBox::SourceBox(DemoDocument& document, Field field) : m_document(document), m_field(field), m_message(hintLabel())
{
    setObjectName(field == Field::Demo ? "demoString" : "levelText");
    setAccessibleName(field == Field::Demo ? tr("Demo string") : tr("Level text"));
    setFont(scaledFont(QFontDatabase::systemFont(QFontDatabase::FixedFont), 0.95));
    setFrameShape(NoFrame);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    QPalette colours = m_message->palette();
    colours.setColor(QPalette::PlaceholderText, severityColour(Severity::Error));
    m_message->setPalette(colours);
    m_message->setMargin(spacing::small);
    m_message->setObjectName(objectName() + ".error");
    connect(&m_catchUp, &QTimer::timeout, this, [this] {
        showBytes();
        check();
    });
    connect(&document, &DemoDocument::changed, this, &SourceBox::follow);
    connect(&document, &DemoDocument::recordsMoved, this, &SourceBox::movePending);
    connect(this, &QPlainTextEdit::textChanged, this, &SourceBox::takeTyping);
}

QWidget* SourceBox::withMessage()
{
    auto* holder = new QWidget;
    auto* rows = new QVBoxLayout(holder);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(this, 1);
    rows->addWidget(m_message);
    holder->setFocusProxy(this);
    m_message->hide();
    setPlaceholderText(m_field == Field::Demo ? tr("The demo string") : tr("Paste or type tiles|objects"));
    follow();
    return holder;
}

void SourceBox::enter(const QString& text)
{
    if (isOutdated()) {
        m_pending[m_record].base = field();
    }
    showTyped(text);
}

void SourceBox::showTyped(const QString& text)
{
    m_typing = m_document.newGesture();
    m_catchUp.stop();
    setReadOnly(false);
    setPlainText(QString(text).replace('\r', returnSymbol));
    if (m_error) {
        setTextCursor(cursorOver({m_error->begin, m_error->begin}));
    }
}

QJsonObject SourceBox::storedPending() const
{
    QJsonObject stored;
    for (const auto& [record, pending] : m_pending) {
        stored[QString::number(record)] = QJsonArray{pending.typed, QString::fromLatin1(QByteArrayView(pending.base))};
    }
    return stored;
}

void SourceBox::takeUp(const QJsonObject& stored)
{
    m_pending.clear();
    for (const QString& record : stored.keys()) {
        m_pending[record.toULongLong()] = {stored[record][0].toString(),
                                           stored[record][1].toString().toLatin1().toStdString()};
    }
    m_record = std::string::npos;
    follow();
    emit pendingChanged();
}

bool SourceBox::event(QEvent* event)
{
    // What the user edits must be the field as it is.
    if (event->type() == QEvent::FocusIn && m_catchUp.isActive()) {
        showBytes();
        check();
    }
    // Undo is the document's, except that it first takes back text that never reached the document.
    if (event->type() == QEvent::ShortcutOverride && !m_isPending) {
        if (const auto* key = static_cast<QKeyEvent*>(event);
            key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo)) {
            event->ignore();
            return true;
        }
    }
    return QPlainTextEdit::event(event);
}

void SourceBox::keyPressEvent(QKeyEvent* event)
{
    if (m_isPending && (event->key() == Qt::Key_Escape || event->matches(QKeySequence::Undo))) {
        showField();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        // The game takes no line ends.
        QPlainTextEdit::keyPressEvent(event);
    } else if (isOutdated() && !hasError()) {
        enter(QString(m_pending[m_record].typed));
    }
}

void SourceBox::focusInEvent(QFocusEvent* event)
{
    m_typing = m_document.newGesture();
    if (m_error && event->reason() == Qt::OtherFocusReason) {
        setTextCursor(cursorOver({m_error->begin, m_error->begin}));
    }
    QPlainTextEdit::focusInEvent(event);
}

QTextCursor SourceBox::cursorOver(Span span) const
{
    const auto positionOf = [this](std::size_t offset) {
        const qsizetype characters = m_document.encoding().decode(std::string_view(m_bytes).substr(0, offset)).size();
        return std::min(static_cast<int>(characters), document()->characterCount() - 1);
    };
    QTextCursor cursor(document());
    cursor.setPosition(positionOf(span.begin));
    cursor.setPosition(positionOf(span.end), QTextCursor::KeepAnchor);
    return cursor;
}

void SourceBox::highlight(QList<QTextEdit::ExtraSelection> selections)
{
    if (m_error) {
        selections.push_back({cursorOver(*m_error)});
        selections.back().format.setBackground(severityColour(Severity::Error));
    }
    setExtraSelections(selections);
}

std::string_view SourceBox::field() const
{
    return m_field == Field::Demo ? m_document.demoText() : m_document.levelText();
}

bool SourceBox::isOutdated() const
{
    const auto pending = m_pending.find(m_record);
    return pending != m_pending.end() && pending->second.base != field();
}

void SourceBox::follow()
{
    const bool isOtherRecord = std::exchange(m_record, m_document.recordIndex()) != m_document.recordIndex();
    const bool isOtherText = std::exchange(m_followed, field()) != field();
    if (m_isSyncing) {
        return;
    }
    if (const auto typed = m_pending.find(m_record); typed == m_pending.end() && (isOtherRecord || isOtherText)) {
        showField();
    } else if (isOtherRecord) {
        showTyped(QString(typed->second.typed));
    } else if (isOtherText) {
        check();
    }
}

void SourceBox::movePending(const RecordMoves& moves)
{
    for (auto& [record, typed] : std::exchange(m_pending, {})) {
        if (const std::optional<std::size_t> moved = record < moves.size() ? moves[record] : std::nullopt) {
            m_pending[*moved] = std::move(typed);
        }
    }
    m_record = std::string::npos;
    emit pendingChanged();
}

void SourceBox::showField()
{
    m_bytes = field();
    m_isPending = false;
    keepPending({});
    if (m_bytes.size() <= mostBytesAtOnce || hasFocus()) {
        showBytes();
    } else if (!m_catchUp.isActive()) {
        setReadOnly(true); // to a drop, which needs no focus
        m_catchUp.start();
    }
    check();
}

void SourceBox::showBytes()
{
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_catchUp.stop();
    const int position = textCursor().position();
    const int scrolled = verticalScrollBar()->value();
    setReadOnly(m_bytes.size() > mostBytesShown);
    setPlainText(isReadOnly() ? tr("Too long to show here. It can still be copied and saved.")
                              : m_document.encoding().decode(m_bytes).replace('\r', returnSymbol));
    QTextCursor cursor = textCursor();
    cursor.setPosition(std::min(position, document()->characterCount() - 1));
    setTextCursor(cursor);
    verticalScrollBar()->setValue(scrolled);
}

void SourceBox::takeTyping()
{
    if (m_isSyncing) {
        return;
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    const QString typed = document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(returnSymbol, '\r');
    m_isPending = true;
    try {
        m_bytes = m_document.encoding().encode(typed);
    } catch (const Failure& failure) {
        m_bytes = typed.toStdString();
        m_message->setText(failure.diagnostic().message);
        m_message->show();
        keepPending(typed);
        return;
    }
    check();
    // A record cannot be without its level.
    m_isPending =
        hasError() || (m_field == Field::Level && trim(m_bytes).empty()) || (isOutdated() && m_bytes != field());
    if (!m_isPending && m_field == Field::Demo) {
        m_document.setDemoText(m_bytes, tr("Type in the demo string"), m_typing);
    } else if (!m_isPending) {
        m_document.setLevelText(m_bytes, tr("Type in the level"), m_typing);
    }
    keepPending(typed);
}

void SourceBox::keepPending(const QString& typed)
{
    if (m_isPending && !trim(m_bytes).empty() && m_bytes != field()) {
        m_pending.try_emplace(m_record, Pending{{}, std::string(field())}).first->second.typed = typed;
        emit pendingChanged();
    } else if (m_pending.erase(m_record) > 0) {
        emit pendingChanged();
    }
}

void SourceBox::check()
{
    m_error.reset();
    if (const auto error = firstError(m_bytes, m_field)) {
        m_error = {error->first, error->first + 1};
        const QString message = tr("At character %1: %2").arg(error->first + 1).arg(error->second);
        m_message->setText(m_isPending ? tr("%1 Esc here takes your typing back.").arg(message) : message);
    }
    const bool waits = !hasError() && isOutdated() && m_bytes != field();
    if (waits) {
        m_message->setText(
            tr("This text is older than your last change. Enter uses it anyway, and Esc takes it back."));
    }
    m_message->setVisible(hasError() || waits);
    highlight({});
    emit reread();
}

} // namespace footwork::demo
