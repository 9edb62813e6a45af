#include "editor/chart/song_folder.h"

#include "core/text/text.h"
#include "editor/shell/dialogs.h"

#include <QFileDialog>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QtConcurrentRun>

namespace footwork {
namespace {

QString orAnyFile(const QString& filter)
{
    return filter + ";;" + Text::tr("All files (*)");
}

/// Returns why it failed, or nothing.
QString copyFolder(const QDir& from, const QDir& to)
{
    if (to.exists() || to.absolutePath().startsWith(from.absolutePath() + '/')) {
        return to.exists() ? Text::tr("A folder of this name is there already.") : Text::tr("The song lies inside it.");
    }
    std::error_code error;
    std::filesystem::copy(from.filesystemPath(), to.filesystemPath(),
                          std::filesystem::copy_options::recursive | std::filesystem::copy_options::skip_symlinks,
                          error);
    return error ? QString::fromStdString(error.message()) : QString();
}

} // namespace

QString folderOf(const Document& document)
{
    return QFileInfo(document.path()).path();
}

QString findInFolder(const QString& folder, const QString& name)
{
    QString path = folder;
    for (const QString& part : name.trimmed().split('/', Qt::SkipEmptyParts)) {
        const QDir parent(path);
        path = parent.filePath(part);
        if (!QFileInfo::exists(path)) {
            const QStringList entries = parent.entryList(QDir::AllEntries, QDir::Unsorted);
            const auto match = std::ranges::find_if(
                entries, [&](const QString& e) { return e.compare(part, Qt::CaseInsensitive) == 0; });
            if (match == entries.end()) {
                return {};
            }
            path = parent.filePath(*match);
        }
    }
    return QFileInfo(path).isFile() ? path : QString();
}

QString chooseSongFile(QWidget* parent, const Document& document, const QString& filter)
{
    const QString folder = folderOf(document);
    const QString path = QFileDialog::getOpenFileName(parent, Text::tr("Choose a File"), folder, filter);
    QString name = path.isEmpty() ? path : QDir(folder).relativeFilePath(path);
    if (!name.startsWith("../") && !QDir::isAbsolutePath(name)) {
        return name;
    }
    const std::optional<int> answer =
        ask(parent, Text::tr("Copy %1 into the song’s folder?").arg(QFileInfo(path).fileName()),
            Text::tr("The game may not find a file outside it, and players will not get it."),
            {Text::tr("&Copy"), Text::tr("&Leave It There")});
    if (!answer) {
        return {};
    }
    return answer == 0 ? copyIntoFolder(parent, path, folder) : name;
}

QString copyIntoFolder(QWidget* parent, const QString& path, const QString& folder)
{
    QString name = QFileInfo(path).fileName();
    QProgressDialog progress(Text::tr("Copying…"), {}, 0, 0, parent);
    progress.setWindowFlag(Qt::WindowCloseButtonHint, false);
    QFutureWatcher<QString> copier;
    QObject::connect(&copier, &QFutureWatcherBase::finished, &progress, &QDialog::accept);
    copier.setFuture(QtConcurrent::run([path, copy = QDir(folder).filePath(name)] {
        if (QFileInfo(path).isDir()) {
            return copyFolder(path, copy);
        }
        QFile file(path);
        return file.copy(copy) ? QString() : file.errorString();
    }));
    progress.exec();
    if (const QString error = copier.result(); !error.isEmpty()) {
        showFailure(parent, Text::tr("%1 was not copied.").arg(name), {Severity::Error, "unwritable", error, folder});
        return {};
    }
    return name;
}

const QStringList& audioSuffixes()
{
    static const QStringList suffixes{"ogg", "oga", "mp3", "wav", "flac", "opus"};
    return suffixes;
}

QString audioFilter()
{
    return orAnyFile(Text::tr("Audio (%1)").arg("*." + audioSuffixes().join(" *.")));
}

QString pictureFilter()
{
    return orAnyFile(Text::tr("Pictures and movies (%1)")
                         .arg("*.png *.jpg *.jpeg *.gif *.bmp *.avi *.mp4 *.mpg *.mpeg *.ogv *.webm *.mkv"));
}

} // namespace footwork
