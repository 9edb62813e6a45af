#include "editor/shell/keeping/backups.h"

#include "core/text/files.h"
#include "editor/shell/keeping/draft.h"

#include <QDirIterator>
#include <QJsonDocument>

#include <ranges>

namespace footwork {
namespace {

constexpr int formatVersion = 1;
constexpr const char* aboutName = "about.json";
/// A copy is named by the time of its keeping, and then its file's suffix.
constexpr const char* timeFormat = "yyyyMMdd-hhmmss-zzz";
constexpr const char* copyPattern = "[0-9]*-*-*.*";

QDateTime keepingTimeOf(const QString& copy)
{
    return QDateTime::fromString(QFileInfo(copy).baseName() + 'Z', QString(timeFormat) + 't');
}

} // namespace

Backups::Backups(QString folder, Bounds bounds) : m_folder(std::move(folder)), m_bounds(bounds)
{
    m_queue.setMaxThreadCount(1);
}

void Backups::keep(std::vector<Replaced> files)
{
    m_queue.start([this, files = std::move(files)] {
        for (const Replaced& file : files) {
            try {
                store(file);
            } catch (const Failure& failure) {
                emit failed(file.path, failure.diagnostic().message);
            }
        }
        prune();
        emit kept();
    });
}

std::vector<Backup> Backups::of(const QString& path) const
{
    std::vector<Backup> backups;
    for (const QFileInfo& file :
         QDir(folderFor(path)).entryInfoList({copyPattern}, QDir::Files, QDir::Name | QDir::Reversed)) {
        backups.push_back({file.filePath(), file.lastModified(), file.size()});
    }
    return backups;
}

QString Backups::folderFor(const QString& path) const
{
    constexpr qsizetype longestName = 40;
    const QString resolved = resolvedPath(path);
    return m_folder + '/' + QFileInfo(resolved).fileName().left(longestName) + '-' +
           digestOf(resolved.toStdString()).first(16);
}

void Backups::store(const Replaced& file) const
{
    if (!file.bytes) {
        return;
    }
    const std::string bytes = file.bytes();
    const std::vector<Backup> earlier = of(file.path);
    const QDir folder(folderFor(file.path));
    QDateTime now = QDateTime::currentDateTimeUtc();
    if (earlier.empty()) {
        folder.mkpath(".");
        const QJsonObject about{{"version", formatVersion}, {"path", resolvedPath(file.path)}};
        writeFile(folder.filePath(aboutName), QJsonDocument(about).toJson().toStdString());
    } else if (earlier.front().size == std::ssize(bytes) && readFile(earlier.front().file) == bytes) {
        return;
    } else {
        // The names must sort in the order of keeping, also when the clock is set back.
        now = std::max(now, keepingTimeOf(earlier.front().file).addMSecs(1));
    }
    QFile copy(folder.filePath(now.toString(timeFormat) + '.' + QFileInfo(file.path).suffix()));
    writeFile(copy.fileName(), bytes);
    if (copy.open(QIODevice::Append)) {
        copy.setFileTime(file.time, QFile::FileModificationTime);
    }
    for (const Backup& old : earlier | std::views::drop(m_bounds.versionsOfAFile - 1)) {
        QFile::remove(old.file);
    }
}

/// Removes the oldest, of whichever file.
void Backups::prune() const
{
    std::multimap<QString, QFileInfo, std::greater<>> copies;
    for (QDirIterator files(m_folder, {copyPattern}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        copies.emplace(file.fileName(), file);
    }
    qint64 total = 0;
    for (const auto& [name, file] : copies) {
        total += file.size();
        if (total > m_bounds.bytesInAll && QFile::remove(file.filePath()) &&
            file.dir().entryList({copyPattern}, QDir::Files).isEmpty()) {
            file.dir().removeRecursively();
        }
    }
}

QString resolvedPath(const QString& path)
{
    std::error_code error;
    const QFileInfo file(path);
    const std::filesystem::path resolved = std::filesystem::weakly_canonical(file.filesystemAbsoluteFilePath(), error);
    return (error ? file : QFileInfo(resolved)).absoluteFilePath();
}

} // namespace footwork
