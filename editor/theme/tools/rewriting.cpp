#include "editor/theme/tools/rewriting.h"

#include "core/text/text.h"
#include "core/theme/commands/translation.h"
#include "core/theme/edits/position_merging.h"
#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSyntaxHighlighter>

namespace footwork::theme {
namespace {

constexpr const char* noticeId = "rewriting";

class DiffColours : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override
    {
        if (line.startsWith('-') || line.startsWith('+')) {
            QTextCharFormat format;
            format.setBackground(
                withAlpha(line.startsWith('-') ? severityColour(Severity::Error) : QColor(0x35b878), 60));
            setFormat(0, static_cast<int>(line.size()), format);
        }
    }
};

QPlainTextEdit* codeBox(const char* name, const QString& title, const QString& text, bool isReadOnly)
{
    auto* box = new QPlainTextEdit(text);
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    box->setReadOnly(isReadOnly);
    box->setTabChangesFocus(true);
    return box;
}

QDialogButtonBox* buttonsFor(QDialog& dialog)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return buttons;
}

QComboBox* dialectList(const char* name, Dialect chosen)
{
    auto* list = new QComboBox;
    list->setObjectName(name);
    for (const Dialect dialect : allDialects) {
        list->addItem(dialectTitle(dialect));
    }
    list->setCurrentIndex(static_cast<int>(chosen));
    return list;
}

void approve(Editor& editor, ThemeDocument& document, const PositionMerging& merging)
{
    const std::shared_ptr<const Theme> theme = document.theme();
    QDialog dialog(&editor);
    dialog.setWindowTitle(Text::tr("Move X and Y into OnCommand"));
    dialog.resize(820, 520);
    auto* rows = new QVBoxLayout(&dialog);
    rows->addWidget(
        hintLabel(Text::tr("Elements to change: %1. The picture stays the same. A screen of the game that asks for "
                           "an X or Y by name still needs it, from this theme or a fallback.")
                      .arg(merging.elements)));
    QPlainTextEdit* diff =
        codeBox("diff", Text::tr("Changes"), document.decode(describeSplices(theme->file(), merging.splices)), true);
    diff->setLineWrapMode(QPlainTextEdit::NoWrap);
    new DiffColours(diff->document());
    rows->addWidget(diff, 4);
    if (!merging.skipped.isEmpty()) {
        rows->addWidget(hintLabel(Text::tr("Left as they are:")));
        rows->addWidget(codeBox("skipped", Text::tr("Left as they are"), merging.skipped.join('\n'), true), 1);
    }
    QDialogButtonBox* buttons = buttonsFor(dialog);
    rows->addWidget(buttons); // First, since a button can be the default only of a dialog that it is in.
    buttons->addButton(Text::tr("&Apply"), QDialogButtonBox::AcceptRole)->setDefault(true);
    if (dialog.exec() == QDialog::Accepted && document.file().text() == theme->file().text()) {
        document.change(Text::tr("Move X and Y into OnCommand"), merging.splices);
    }
}

} // namespace

void offerMergingPositions(Editor& editor, ThemeDocument& document, const std::optional<Element>& only)
{
    auto* worker = new Worker;
    worker->setParent(&editor);
    const auto show = [&editor, &document, worker, theme = document.theme()](const PositionMerging& merging) {
        if (merging.splices.empty()) {
            editor.notices().mention(noticeId,
                                     merging.skipped.value(0, Text::tr("This file writes no such pair of X and Y.")));
        } else if (document.file().text() == theme->file().text()) {
            approve(editor, document, merging);
        }
        worker->deleteLater();
    };
    worker->start([theme = document.theme(), only](Progress&) { return mergePositions(*theme, only); }, show);
}

void offerTranslation(Editor& editor, ThemeState& state)
{
    ThemeDocument& document = state.document;
    const std::optional<Definition> found = state.focus.definition();
    const bool isOnCommand = found && found->metric->isCommand();
    QDialog dialog(&editor);
    dialog.setWindowTitle(Text::tr("Rewrite Commands for Another Game"));
    dialog.resize(680, 420);
    QComboBox* from = dialectList("from", document.dialect());
    QComboBox* to = dialectList("to", document.dialect() == Dialect::Sm5 ? Dialect::Itg : Dialect::Sm5);
    QPlainTextEdit* source =
        codeBox("source", Text::tr("Commands"), isOnCommand ? document.decode(found->metric->value) : QString(), false);
    QPlainTextEdit* result = codeBox("result", Text::tr("Result"), {}, true);
    QLabel* losses = hintLabel();
    losses->setObjectName("losses");
    const auto translate = [=] {
        const Translation translation =
            translateCommands(source->toPlainText().remove('\n').toStdString(),
                              static_cast<Dialect>(from->currentIndex()), static_cast<Dialect>(to->currentIndex()));
        result->setPlainText(QString::fromStdString(translation.text));
        losses->setText(translation.losses.isEmpty() ? Text::tr("Everything is carried over.")
                                                     : "• " + translation.losses.mid(0, 12).join("\n• "));
    };
    translate();
    QObject::connect(source, &QPlainTextEdit::textChanged, &dialog, translate);
    for (const QComboBox* list : {from, to}) {
        QObject::connect(list, &QComboBox::currentIndexChanged, &dialog, translate);
    }
    QDialogButtonBox* buttons = buttonsFor(dialog);
    QObject::connect(buttons->addButton(Text::tr("&Copy"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
                     &dialog, [&] {
                         QGuiApplication::clipboard()->setText(result->toPlainText());
                         dialog.reject();
                     });
    if (isOnCommand) {
        buttons->addButton(Text::tr("&Replace the Value"), QDialogButtonBox::AcceptRole);
    }
    auto* form = new QFormLayout(&dialog);
    form->addRow(Text::tr("&From"), from);
    form->addRow(source);
    form->addRow(Text::tr("&To"), to);
    form->addRow(result);
    form->addRow(losses);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    try {
        const std::string value = document.decoded().encoding().encode(result->toPlainText());
        if (const auto splice = settingMetric(document.file(), state.focus.group(), state.focus.metric(), value)) {
            document.change(Text::tr("Rewrite for %1").arg(to->currentText()), *splice);
        }
    } catch (const Failure& failure) {
        editor.notices().mention(noticeId, failure.diagnostic().message, Severity::Warning);
    }
}

} // namespace footwork::theme
