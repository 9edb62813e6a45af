#include "editor/shell/keeping/versions_window.h"

#include "editor/shell/appearance.h"
#include "editor/shell/empty_hint.h"
#include "editor/shell/keeping/change_colours.h"
#include "editor/shell/keeping/comparison.h"

#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFontDatabase>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace footwork {
namespace {

QString timeOf(const Backup& version)
{
    return QLocale().toString(version.time.date(), QLocale::ShortFormat) + ' ' + version.time.toString("HH:mm:ss");
}

} // namespace

VersionsWindow::VersionsWindow(Editor& editor, const Backups& backups)
    : QDialog(&editor),
      m_editor(editor),
      m_backups(backups),
      m_list(new WithEmptyHint<QListWidget>(tr("Each save adds a version here."))),
      m_caption(hintLabel()),
      m_changes(new QPlainTextEdit),
      m_restore(new QPushButton(tr("&Restore")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Earlier Versions of %1").arg(editor.document().name()));
    makeParts();
    connect(m_list, &QListWidget::currentRowChanged, this, &VersionsWindow::compare);
    connect(m_restore, &QPushButton::clicked, this, &VersionsWindow::restore);
    connect(&backups, &Backups::kept, this, &VersionsWindow::list);
    connect(&m_worker, &Worker::failed, this, [this](const Diagnostic& cause) { m_caption->setText(cause.message); });
    list();
    resize(900, 520);
}

void VersionsWindow::makeParts()
{
    m_list->setObjectName("versions");
    m_list->setAccessibleName(tr("Versions"));
    m_list->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    m_list->setMinimumWidth(220);
    m_list->setSpacing(2);
    m_changes->setObjectName("versionChanges");
    m_changes->setAccessibleName(tr("Changes"));
    m_changes->setReadOnly(true);
    m_changes->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_changes->setFrameShape(QFrame::NoFrame);
    m_changes->setWordWrapMode(QTextOption::WrapAnywhere);
    m_changes->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    new ChangeColours(m_changes);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->addButton(m_restore, QDialogButtonBox::ActionRole);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* foot = new QHBoxLayout;
    foot->addWidget(hintLabel(tr("Restoring is an edit: you can undo it, and the file changes only when you save.")),
                    1);
    foot->addWidget(buttons);
    auto* grid = new QGridLayout(this);
    grid->setSpacing(spacing::medium);
    grid->addWidget(m_list, 0, 0, 2, 1);
    grid->addWidget(m_caption, 0, 1);
    grid->addWidget(m_changes, 1, 1);
    grid->addLayout(foot, 2, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    m_restore->setDefault(true);
}

void VersionsWindow::list()
{
    const Document& document = m_editor.document();
    const QString before = chosen() ? chosen()->file : QString();
    const QFileInfo file(document.savePath());
    m_list->clear();
    m_versions = document.isNew() ? std::vector<Backup>() : m_backups.of(file.filePath());
    if (!document.isNew() && file.isFile()) {
        const Backup present{file.filePath(), file.lastModified(), file.size()};
        // A save keeps what it wrote too, in case another program writes over it.
        std::erase_if(m_versions,
                      [&](const Backup& old) { return old.time == present.time && old.size == present.size; });
        m_versions.insert(m_versions.begin(), present);
    }
    for (const Backup& version : m_versions) {
        const QString size = QLocale().formattedDataSize(version.size, 1, QLocale::DataSizeSIFormat);
        m_list->addItem(timeOf(version) + '\n' +
                        (version.file == file.filePath() ? tr("%1, the file as it is now").arg(size) : size));
    }
    const auto kept = std::ranges::find(m_versions, before, &Backup::file);
    const bool isFileShown = !document.isModified() && !document.hasChangedOnDisk() && m_versions.size() > 1;
    m_list->setCurrentRow(kept != m_versions.end() ? static_cast<int>(kept - m_versions.begin()) : int{isFileShown});
    compare();
}

void VersionsWindow::compare()
{
    m_changes->clear();
    m_caption->clear();
    m_worker.cancel();
    m_restore->setEnabled(chosen() != nullptr);
    if (!chosen()) {
        return;
    }
    const Document& document = m_editor.document();
    m_worker.start(
        [file = chosen()->file, snapshot = document.snapshot(), summarise = document.summariser()](const Progress&) {
            const Contents old = contentsOf(file);
            const QStringList summary = summarise ? summarise(old) : QStringList();
            return summary + QStringList(summary.isEmpty() ? 0 : 1, {}) + describeLineChanges(old, snapshot());
        },
        [this](const QStringList& lines) {
            m_caption->setText(lines.isEmpty() ? tr("This version is the same as what you have open.")
                                               : tr("From this version (−) to what you have open (+):"));
            m_changes->setPlainText(lines.join('\n'));
        });
}

void VersionsWindow::restore()
{
    try {
        m_editor.document().restore(contentsOf(chosen()->file), tr("Restore the version of %1").arg(timeOf(*chosen())));
        accept();
    } catch (const Failure& failure) {
        m_caption->setText(failure.diagnostic().message);
    }
}

const Backup* VersionsWindow::chosen() const
{
    const auto row = static_cast<std::size_t>(m_list->currentRow());
    return row < m_versions.size() ? &m_versions[row] : nullptr;
}

} // namespace footwork
