#pragma once

#include "core/text/files.h"

#include <QDir>
#include <QTemporaryDir>

namespace footwork {

/// A temporary folder for a test to lay out songs and packs in.
class ScratchFolder : public QTemporaryDir {
public:
    /// Makes the folders that it needs, and returns the whole path.
    QString put(const QString& name, const QByteArray& bytes = {}) const
    {
        QDir().mkpath(QFileInfo(filePath(name)).path());
        writeFile(filePath(name), bytes.toStdString());
        return filePath(name);
    }

    QByteArray get(const QString& name) const { return QByteArray::fromStdString(readFile(filePath(name))); }

    /// The paths from this folder, with spaces between them.
    QString namesOf(QStringList paths) const { return paths.replaceInStrings(path() + '/', "").join(' '); }
};

} // namespace footwork
