#pragma once

#include "editor/chart/backgrounds/loading.h"
#include "editor/shell/worker.h"

#include <deque>

namespace footwork {

/// Shows one movie at any time without ever waiting for it. It holds a few frames ahead while playing.
class MoviePlayer : public QObject {
    Q_OBJECT

public:
    struct Wish {
        Seconds time; ///< It goes on rising through the loops.
        bool loops = true;
        int height = 480;
        bool isPlaying = false;
    };

    MoviePlayer(QString path, QThreadPool& pool);

    /// The frame for that time, or until `arrived` the last one that was shown. Null before the first.
    const Still& frameAt(const Wish& wish);

signals:
    void arrived();

private:
    struct Frame {
        Range<Seconds> times;
        Still still;
    };

    static std::deque<Frame> decode(Movie& movie, Wish wish, int count, const Progress& progress);
    void request(const Wish& wish, int count, bool continues);

    QString m_path;
    /// Only jobs touch it, and they run one at a time.
    std::shared_ptr<std::optional<Movie>> m_movie = std::make_shared<std::optional<Movie>>();
    std::deque<Frame> m_frames;
    Wish m_wish;
    Still m_shown;
    bool m_isLate = false;
    bool m_hasFailed = false;
    Worker m_worker;
};

} // namespace footwork
