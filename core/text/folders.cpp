#include "core/text/folders.h"

#include <QCache>
#include <QDateTime>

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

} // namespace footwork
