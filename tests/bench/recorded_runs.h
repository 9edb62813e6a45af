#pragma once

#include "core/demo/demo_text.h"
#include "core/demo/level.h"
#include "core/demo/record.h"
#include "core/text/files.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QJsonDocument>
#include <QJsonValue>
#include <QProcess>

namespace footwork::demo {

struct RecordedRun {
    QString id;
    QByteArray levelDigest; ///< The SHA-1 of its text.
    Level level;
    Inputs inputs;
};

/// The lines of each *.jsonl.gz under the folders, which are objects with an `id`, a `level` and a `demo`. Where there
/// are none, the sample levels.
inline std::vector<RecordedRun> recordedRuns(const QStringList& folders)
{
    std::vector<RecordedRun> runs;
    const auto add = [&](const QString& id, std::string_view levelText, std::string_view demoText) {
        std::optional<Level> level = readLevel(levelText).level;
        std::optional<Inputs> inputs = readDemo(demoText).inputs;
        if (level && inputs) {
            runs.push_back({id, QCryptographicHash::hash(levelText, QCryptographicHash::Sha1), std::move(*level),
                            std::move(*inputs)});
        }
    };
    for (const QString& folder : folders) {
        for (QDirIterator files(folder, {"*.jsonl.gz"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QProcess gzip;
            gzip.start("gzip", {"--decompress", "--stdout", "--", files.next()});
            gzip.waitForFinished(-1);
            for (const QByteArray& line : gzip.readAllStandardOutput().split('\n')) {
                const QJsonDocument run = QJsonDocument::fromJson(line);
                add(run["id"].toString(), run["level"].toString().toStdString(), run["demo"].toString().toStdString());
            }
        }
    }
    if (runs.empty()) {
        const std::string text = readFile(SAMPLE_LEVELS);
        for (const Record& record : findRecords(text).records) {
            add(QString::fromUtf8(slice(text, record.name)), slice(text, record.level), slice(text, record.demo));
        }
    }
    return runs;
}

} // namespace footwork::demo
