#include "core/text/folders.h"

#include <QCache>
#include <QDateTime>
#include <QDirIterator>

namespace footwork {

QStringList namesInFolder(const QString& folder, QDir::Filters kinds)
{
    // Listing as many takes about as long as reading a song.
    constexpr qsizetype manyNames = 50;
    // Some file systems keep times only to two seconds, so a later change could leave a newer time as it is.
    constexpr qint64 settledMilliseconds = 2000;
    thread_local QCache<QString, QStringList> remembered(4);

    const QFileInfo info(folder);
    const qint64 changed = info.lastModified().toMSecsSinceEpoch();
    const QString key = QString::asprintf("%d %lld ", kinds.toInt(), changed) + info.absoluteFilePath();
    if (const QStringList* names = remembered.object(key)) {
        return *names;
    }
    const bool isSettled = QDateTime::currentMSecsSinceEpoch() - changed > settledMilliseconds;
    QStringList names = QDir(folder).entryList(kinds | QDir::NoDotAndDotDot, QDir::Name | QDir::IgnoreCase);
    if (isSettled && names.size() > manyNames) {
        remembered.insert(key, new QStringList(names));
    }
    return names;
}

QString entryNamed(const QString& folder, const QString& name, QDir::Filters kinds)
{
    if (folder.isEmpty()) {
        return {};
    }
    const QStringList names = namesInFolder(folder, kinds | QDir::Hidden);
    if (names.contains(name)) {
        return QDir(folder).filePath(name);
    }
    const auto found = std::ranges::find_if(
        names, [&](const QString& other) { return other.compare(name, Qt::CaseInsensitive) == 0; });
    return found == names.end() ? QString() : QDir(folder).filePath(*found);
}

QString findInFolder(const QString& folder, const QString& name)
{
    QString path = folder;
    for (const QString& step : name.trimmed().split('/', Qt::SkipEmptyParts)) {
        const QString exact = QDir(path).filePath(step);
        path = QFileInfo::exists(exact) ? exact : entryNamed(path, step, QDir::AllEntries);
        if (path.isEmpty()) {
            return {};
        }
    }
    return QFileInfo(path).isFile() ? path : QString();
}

QStringList filesUnder(const QString& folder)
{
    QStringList paths;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();) {
        // A link to a device is listed too.
        if (const QFileInfo file = files.nextFileInfo(); file.isFile()) {
            paths += file.filePath();
        }
    }
    paths.sort();
    return paths;
}

} // namespace footwork
