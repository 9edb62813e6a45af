#pragma once

#include "core/chart/song.h"
#include "core/text/diagnostic.h"

#include <QFutureWatcher>
#include <QTimer>

namespace footwork {

/// Keeps up the problems of the text that a save would write, by writing and reading it on a worker after each pause.
class SongReview : public QObject {
    Q_OBJECT

public:
    /// `problems` are those of the song's source.
    SongReview(const Song& song, std::vector<Diagnostic> problems);

    void songChanged();

    const std::vector<Diagnostic>& problems() const { return m_result.problems; }
    /// The text that the problems point into; null while they are out of date.
    const Source* source() const { return m_result.revision == m_revision ? m_result.source.get() : nullptr; }

signals:
    void finished();

private:
    struct Result {
        int revision = 0;
        std::shared_ptr<const Source> source;
        std::vector<Diagnostic> problems;
    };

    void start();

    const Song& m_song;
    int m_revision = 0;
    Result m_result;
    QTimer m_pause;
    QFutureWatcher<Result> m_worker;
};

} // namespace footwork
