#include "editor/chart/song_folder.h"

#include "core/text/media_names.h"
#include "core/text/text.h"
#include "editor/shell/dialogs.h"
#include "editor/shell/waiting.h"

#include <QFileDialog>
#include <QScopeGuard>

namespace footwork {
namespace {

QString orAnyFile(const QString& filter)
{
    return filter + ";;" + Text::tr("All files (*)");
}

Failure notCopied(const QString& reason)
{
    return {"unwritable", reason};
}

void copyFile(const QString& from, const QString& to, Progress& progress)
{
    constexpr qint64 chunk = 1 << 20;
    QFile original(from);
    QFile copy(to);
    if (!original.open(QIODevice::ReadOnly)) {
        throw notCopied(original.errorString());
    }
    if (!copy.open(QIODevice::WriteOnly | QIODevice::NewOnly)) {
        throw notCopied(copy.errorString());
    }
    auto removeUnfinished = qScopeGuard([&] { copy.remove(); });
    for (QByteArray bytes; !(bytes = original.read(chunk)).isEmpty();) {
        progress.report(static_cast<double>(copy.pos()) / static_cast<double>(std::max(original.size(), chunk)));
        if (copy.write(bytes) != bytes.size() || !copy.flush()) {
            throw notCopied(copy.errorString());
        }
    }
    if (original.error() != QFile::NoError) {
        throw notCopied(original.errorString());
    }
    removeUnfinished.dismiss();
}

void copyFolder(const QDir& from, QDir to, Progress& progress)
{
    if (QFileInfo::exists(to.path()) || to.absolutePath().startsWith(from.absolutePath() + '/')) {
        throw notCopied(QFileInfo::exists(to.path()) ? Text::tr("A folder of this name is there already.")
                                                     : Text::tr("The song lies inside it."));
    }
    if (!QDir().mkdir(to.path())) {
        throw notCopied(Text::tr("The folder could not be made."));
    }
    auto removeUnfinished = qScopeGuard([&] { to.removeRecursively(); });
    for (const QFileInfo& entry :
         from.entryInfoList(QDir::Dirs | QDir::Files | QDir::Hidden | QDir::NoSymLinks | QDir::NoDotAndDotDot)) {
        if (entry.isDir()) {
            copyFolder(entry.filePath(), to.filePath(entry.fileName()), progress);
        } else {
            copyFile(entry.filePath(), to.filePath(entry.fileName()), progress);
        }
    }
    removeUnfinished.dismiss();
}

} // namespace

QString folderOf(const Document& document)
{
    return QFileInfo(document.path()).path();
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
    const auto copy = [&path, to = QDir(folder).filePath(name)](Progress& progress) {
        QFileInfo(path).isDir() ? copyFolder(path, to, progress) : copyFile(path, to, progress);
    };
    try {
        waitFor(parent, Text::tr("Copying…"), copy);
        return name;
    } catch (const Failure& failure) {
        showFailure(parent, Text::tr("%1 was not copied.").arg(name),
                    {Severity::Error, "unwritable", failure.diagnostic().message, folder});
    } catch (const Cancelled&) {
        return {};
    }
    return {};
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
    return orAnyFile(
        Text::tr("Pictures and movies (%1)").arg("*." + (pictureSuffixes() + movieSuffixes()).join(" *.")));
}

} // namespace footwork
