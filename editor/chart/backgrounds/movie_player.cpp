#include "editor/chart/backgrounds/movie_player.h"

namespace footwork {
namespace {

constexpr int batch = 3;
constexpr std::size_t framesAhead = 6;

} // namespace

MoviePlayer::MoviePlayer(QString path, QThreadPool& pool) : m_path(std::move(path)), m_worker(pool)
{
    connect(&m_worker, &Worker::failed, this, [this] { m_hasFailed = true; });
}

const Still& MoviePlayer::frameAt(const Wish& wish)
{
    if (const Wish old = std::exchange(m_wish, wish); old.height != wish.height || old.loops != wish.loops) {
        m_frames.clear();
        request(wish, 1, false);
    }
    while (m_frames.size() > 1 && m_frames.front().times.end <= wish.time) {
        m_frames.pop_front();
    }
    // Even the wrong frame is taken, so that a slow decoder or a fast scrub still shows movement.
    m_shown = m_frames.empty() ? m_shown : m_frames.front().still;
    m_isLate = m_frames.empty() || !m_frames.front().times.contains(wish.time);
    if (m_worker.isBusy() || m_hasFailed) {
        return m_shown;
    }
    if (m_isLate) {
        request(wish, wish.isPlaying ? batch : 1, false);
    } else if (const Seconds next = m_frames.back().times.end;
               wish.isPlaying && m_frames.size() <= framesAhead && std::isfinite(next.value)) {
        request({next, wish.loops, wish.height}, batch, true);
    }
    return m_shown;
}

std::deque<MoviePlayer::Frame> MoviePlayer::decode(Movie& movie, Wish wish, int count, const Progress& progress)
{
    constexpr Seconds tiny(1e-6);
    const Seconds length = movie.length();
    std::deque<Frame> frames;
    while (std::ssize(frames) < count && std::isfinite(wish.time.value)) {
        const Seconds lap = length * (wish.loops ? std::floor((wish.time + tiny).value / length.value) : 0);
        const Range<Seconds> shown = movie.moveTo(wish.time + tiny - lap, progress);
        const bool isLast = !wish.loops && shown.end >= length;
        const Seconds end =
            isLast ? Seconds(std::numeric_limits<double>::infinity()) : lap + std::min(shown.end, length);
        // Whatever a damaged file's times say, the frame stands for the time that was asked for.
        frames.push_back(
            {{std::min(lap + shown.begin, wish.time), std::max(end, wish.time + tiny)}, stillOf(movie, wish.height)});
        wish.time = frames.back().times.end;
    }
    return frames;
}

void MoviePlayer::request(const Wish& wish, int count, bool continues)
{
    const auto work = [=, movie = m_movie, path = m_path](Progress& progress) {
        return decode(*movie ? **movie : movie->emplace(path), wish, count, progress);
    };
    m_worker.start(work, [this, continues](std::deque<Frame> frames) {
        m_frames.resize(continues ? m_frames.size() : 0);
        std::ranges::move(frames, std::back_inserter(m_frames));
        if (m_isLate) {
            emit arrived();
        }
    });
}

} // namespace footwork
