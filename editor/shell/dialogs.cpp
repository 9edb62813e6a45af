#include "editor/shell/dialogs.h"

#include "editor/shell/appearance.h"
#include "editor/shell/icons.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace footwork {
namespace {

void fill(QMessageBox& box, Severity severity, const QString& headline, const QString& details)
{
    box.setWindowTitle("Footwork");
    box.setIconPixmap(severityIcon(severity).pixmap(QSize(32, 32), box.devicePixelRatioF()));
    box.setTextFormat(Qt::RichText);
    box.setText("<b>" + headline.toHtmlEscaped() + "</b>" + plainToolTip(details));
}

} // namespace

bool showFailure(QWidget* parent, const QString& headline, const Diagnostic& cause, const QString& remedy)
{
    QMessageBox box(parent);
    fill(box, Severity::Error, headline, cause.file.isEmpty() ? cause.message : cause.message + "\n\n" + cause.file);
    box.setDefaultButton(box.addButton(QMessageBox::Ok));
    box.setEscapeButton(QMessageBox::Ok);
    const QAbstractButton* offer = remedy.isEmpty() ? nullptr : box.addButton(remedy, QMessageBox::ActionRole);
    box.exec();
    return offer && box.clickedButton() == offer;
}

std::optional<int> ask(QWidget* parent, const QString& question, const QString& details, const QStringList& answers)
{
    QMessageBox box(parent);
    fill(box, Severity::Warning, question, details);
    QList<QAbstractButton*> buttons;
    for (const QString& answer : answers) {
        QPushButton* button =
            box.addButton(answer, buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::DestructiveRole);
        if (buttons.isEmpty()) {
            box.setDefaultButton(button);
        }
        buttons.push_back(button);
    }
    box.addButton(QMessageBox::Cancel);
    box.exec();
    const auto index = static_cast<int>(buttons.indexOf(box.clickedButton()));
    return index < 0 ? std::nullopt : std::optional(index);
}

QString chooseSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& suffix)
{
    // From a folder that has gone, the dialog would turn to wherever it was last, which may be another song.
    QString folder = QFileInfo(suggestion).absolutePath();
    while (!QFileInfo::exists(folder) && folder != QFileInfo(folder).path()) {
        folder = QFileInfo(folder).path();
    }
    QFileDialog dialog(parent, title, QDir(folder).filePath(QFileInfo(suggestion).fileName()), "*." + suffix);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace footwork
