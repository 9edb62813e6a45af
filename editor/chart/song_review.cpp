#include "editor/chart/song_review.h"

#include "core/chart/formats/song_reader.h"
#include "core/chart/formats/song_writer.h"

#include <QtConcurrentRun>

namespace footwork {

SongReview::SongReview(const Song& song, std::vector<Diagnostic> problems)
    : m_song(song), m_result{0, song.source, std::move(problems)}
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(300));
    connect(&m_pause, &QTimer::timeout, this, &SongReview::start);
    connect(&m_worker, &QFutureWatcherBase::finished, this, [this] {
        m_result = m_worker.result();
        emit finished();
    });
}

void SongReview::songChanged()
{
    ++m_revision;
    m_pause.start();
}

void SongReview::start()
{
    if (m_worker.isRunning()) {
        m_pause.start();
        return;
    }
    m_worker.setFuture(QtConcurrent::run([song = m_song, revision = m_revision]() -> Result {
        try {
            Reading reading = rereadSong(song, writeSong(song));
            return {revision, reading.song.source, std::move(reading.problems)};
        } catch (const Failure& failure) {
            return {revision, nullptr, {failure.diagnostic()}};
        }
    }));
}

} // namespace footwork
