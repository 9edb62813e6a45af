#pragma once

#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>

#include <vector>

namespace footwork {

/// The lines of each *.jsonl.gz under a folder, which are objects with a `level` and a `demo`.
inline std::vector<QJsonDocument> recordedRunsIn(const QString& folder)
{
    std::vector<QJsonDocument> runs;
    for (QDirIterator files(folder, {"*.jsonl.gz"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        QProcess gzip;
        gzip.start("gzip", {"--decompress", "--stdout", "--", files.next()});
        gzip.waitForFinished(-1);
        for (const QByteArray& line : gzip.readAllStandardOutput().split('\n')) {
            runs.push_back(QJsonDocument::fromJson(line));
        }
    }
    return runs;
}

} // namespace footwork
