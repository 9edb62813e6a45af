#pragma once

#include "editor/shell/document.h"

#include <QDateTime>
#include <QThreadPool>

namespace footwork {

struct Backup {
    /// A plain copy, which any program can read.
    QString file;
    /// When that version was written.
    QDateTime time;
    qint64 size = 0;
};

/// The earlier versions of the files that were saved, in a folder for each. They are written off the GUI thread.
class Backups : public QObject {
    Q_OBJECT

public:
    struct Bounds {
        qsizetype versionsOfAFile = 50;
        qint64 bytesInAll = qint64{500} << 20;
    };

    Backups(QString folder, Bounds bounds);

    /// Keeps what each file holds, unless that is its latest backup already.
    void keep(std::vector<Replaced> files);
    void waitUntilKept() { m_queue.waitForDone(); }
    /// The latest first.
    std::vector<Backup> of(const QString& path) const;

signals:
    void kept();
    void failed(const QString& path, const QString& why);

private:
    QString folderFor(const QString& path) const;
    void store(const Replaced& file) const;
    void prune() const;

    QString m_folder;
    Bounds m_bounds;
    QThreadPool m_queue;
};

/// One name for a file, however it was reached.
QString resolvedPath(const QString& path);

} // namespace footwork
