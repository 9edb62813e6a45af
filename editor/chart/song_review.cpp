#include "editor/chart/song_review.h"

#include "core/chart/checks/song_check.h"
#include "core/chart/formats/song_file.h"
#include "core/chart/formats/song_writer.h"
#include "core/media/libav_tools.h"

namespace footwork {

SongReview::SongReview(const Song& song, std::vector<Diagnostic> problems)
    : m_song(song), m_source(song.source), m_search{song.source->folder}, m_problems(std::move(problems))
{
    std::ranges::copy_if(m_problems, std::back_inserter(m_importProblems),
                         [](const Diagnostic& problem) { return !formatOfPath(problem.file); });
    connect(&m_pause, &QTimer::timeout, this, &SongReview::start);
    connect(&m_worker, &Worker::failed, this, [this](const Diagnostic& cause) {
        m_problems = {cause};
        emit finished();
    });
    QTimer::singleShot(0, this, &SongReview::start);
}

void SongReview::songChanged()
{
    m_isCurrent = false;
    m_importProblems.clear();
    m_worker.cancel();
    m_pause.start();
}

void SongReview::filesChanged(const BackgroundSearch& search)
{
    m_search = search;
    m_pause.start();
}

void SongReview::start()
{
    m_pause.stop();
    const auto review = [song = std::make_shared<const Song>(m_song), search = m_search](const Progress& progress) {
        const Song moved{
            std::make_shared<const Source>(Source{{}, song->format(), song->source->encoding, search.songFolder})};
        const Reading reading = rereadSong(moved, writeSong(*song));
        progress.throwIfCancelled();
        return std::pair(reading.song.source, checkSong(reading, {libavTools(), search}));
    };
    m_worker.start(review, [this](auto result) {
        m_source = result.first;
        m_problems = m_importProblems;
        std::ranges::move(result.second, std::back_inserter(m_problems));
        m_isCurrent = true;
        emit finished();
    });
}

} // namespace footwork
