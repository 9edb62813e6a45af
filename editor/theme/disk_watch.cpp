#include "editor/theme/disk_watch.h"

#include <QFileInfo>

namespace footwork::theme {

DiskWatch::DiskWatch(ThemeDocument& document, Rehearsal& rehearsal, Gesture& gesture)
    : m_document(document), m_rehearsal(rehearsal), m_gesture(gesture)
{
    connect(&m_delay, &QTimer::timeout, this, &DiskWatch::reload);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &DiskWatch::note);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &DiskWatch::note);
    connect(&rehearsal, &Rehearsal::changed, this, &DiskWatch::watch);
}

QSet<QString> DiskWatch::themeFiles() const
{
    QSet<QString> paths;
    if (const std::shared_ptr<const Theme>& host = m_document.host()) {
        for (const Layer& layer : host->layers()) {
            for (const auto& file : layer.files) {
                paths += file->path();
            }
        }
    }
    paths -= m_document.path();
    return paths;
}

void DiskWatch::watch()
{
    QSet<QString> wanted = themeFiles() + QSet{m_document.path()};
    const QStringList used = m_rehearsal.files();
    wanted += QSet(used.begin(), used.end());
    // A folder tells of new files, and of those that are replaced instead of rewritten.
    for (const QString& path : QSet(wanted)) {
        wanted += path.section('/', 0, -2);
    }
    wanted -= QString();
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    const QSet<QString> before(watched.begin(), watched.end());
    for (const QString& path : before - wanted) {
        m_watcher.removePath(path);
    }
    if (const QSet<QString> added = wanted - before; !added.isEmpty()) {
        m_watcher.addPaths(added.values());
    }
}

void DiskWatch::note(const QString& path)
{
    m_changed += path;
    m_delay.start();
}

void DiskWatch::reload()
{
    if (m_gesture.isActive()) {
        m_delay.start();
        return;
    }
    if (std::exchange(m_changed, {}).intersects(themeFiles())) {
        m_document.reload();
    } else {
        m_rehearsal.refresh();
    }
}

} // namespace footwork::theme
