#pragma once

#include "core/progress.h"

#include <QSaveFile>

#include <memory>

struct archive;

namespace footwork {

/// Writes a zip, which appears at its path only when it is finished. All of it throws a Failure when it cannot write.
class ZipWriter {
public:
    explicit ZipWriter(const QString& path);

    /// `content` is open.
    void add(const QString& name, QIODevice& content, const QDateTime& time, const Progress& progress);
    void finish();

private:
    void require(bool hasWorked);

    QSaveFile m_file;
    std::unique_ptr<archive, int (*)(archive*)> m_archive;
};

} // namespace footwork
