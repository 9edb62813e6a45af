#pragma once

#include "editor/demo/demo_document.h"
#include "editor/shell/one_shot_timer.h"

#include <QJsonObject>
#include <QPlainTextEdit>

#include <map>

class QLabel;

namespace footwork::demo {

/// One field of the record as text, edited in place. What can be read goes into the document at once. What cannot
/// stays here as typed, with the place of its error marked, until it is corrected or Esc takes it back. If the field
/// has changed meanwhile, the corrected text waits for Enter, since it would undo that change.
class SourceBox : public QPlainTextEdit {
    Q_OBJECT

public:
    enum class Field { Level, Demo };
    struct Pending {
        QString typed;
        std::string base; ///< The field as it was when the typing began.
    };

    SourceBox(DemoDocument& document, Field field);

    /// A widget of the box with its error beneath it, which owns the box.
    QWidget* withMessage();
    /// As if it had been typed over everything.
    void enter(const QString& text);
    /// Takes back what never reached the document.
    void showField();
    /// Text that is not in the document, by the index of the record that it was typed for.
    const std::map<std::size_t, Pending>& pending() const { return m_pending; }
    QJsonObject storedPending() const;
    /// Takes stored text in place of its own.
    void takeUp(const QJsonObject& stored);
    bool hasError() const { return m_error.has_value(); }

signals:
    /// The box now shows other text.
    void reread();
    void pendingChanged();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

    /// A cursor that selects bytes of the field.
    QTextCursor cursorOver(Span span) const;
    void highlight(QList<QTextEdit::ExtraSelection> selections);
    const std::string& bytes() const { return m_bytes; }

private:
    std::string_view field() const;
    bool isOutdated() const;
    void follow();
    void showTyped(const QString& text);
    void showBytes();
    void movePending(const RecordMoves& moves);
    void takeTyping();
    void keepPending(const QString& typed);
    void check();

    DemoDocument& m_document;
    Field m_field;
    QLabel* m_message;
    std::map<std::size_t, Pending> m_pending;
    std::size_t m_record = 0;
    std::string m_followed; ///< The field as last seen.
    std::string m_bytes;    ///< What the box shows.
    std::optional<Span> m_error;
    OneShotTimer m_catchUp{std::chrono::milliseconds(250)}; ///< Runs while the box is behind `m_bytes`.
    bool m_isPending = false;
    bool m_isSyncing = false;
    DemoDocument::Gesture m_typing = DemoDocument::Gesture::None;
};

} // namespace footwork::demo
