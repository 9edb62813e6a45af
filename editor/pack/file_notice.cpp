#include "editor/pack/file_notice.h"

#include "core/text/text.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>

namespace footwork {
namespace {

void showList(QWidget* parent, const QString& headline, const QStringList& lines)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Footwork");
    auto* text = new QPlainTextEdit(headline + "\n\n" + lines.join('\n'));
    text->setAccessibleName(headline);
    text->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* rows = new QVBoxLayout(dialog);
    rows->addWidget(text);
    rows->addWidget(buttons);
    dialog->resize(720, 440);
    dialog->open();
}

} // namespace

void postWithList(NoticeBar& notices, Notice notice, const QStringList& lines)
{
    constexpr qsizetype mostCharacters = 90;
    const QString gap = "  ·  ";
    QStringList shown;
    for (const QString& line : lines) {
        if (!shown.isEmpty() && shown.join(gap).size() + line.size() > mostCharacters) {
            break;
        }
        shown += line;
    }
    if (shown.size() < lines.size()) {
        shown += "…";
        notice.offers.push_back({Text::tr("Show All"), [&notices, headline = notice.text, lines] {
                                     showList(notices.window(), headline, lines);
                                 }});
    }
    notice.text += ' ' + shown.join(gap);
    notices.post(notice);
}

QStringList linesOf(const std::vector<Diagnostic>& problems, const QString& folder)
{
    QStringList lines;
    for (const Diagnostic& problem : problems) {
        lines += problem.file == folder ? problem.message
                                        : QDir(folder).relativeFilePath(problem.file) + ": " + problem.message;
    }
    return lines;
}

} // namespace footwork
