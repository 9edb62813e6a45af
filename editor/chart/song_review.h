#pragma once

#include "core/chart/backgrounds/lookup.h"
#include "editor/shell/one_shot_timer.h"
#include "editor/shell/worker.h"

namespace footwork {

/// Keeps up the problems of the text that a save would write, by writing and checking it on a worker after each pause.
class SongReview : public QObject {
    Q_OBJECT

public:
    /// `problems` are those that were found in reading the song.
    SongReview(const Song& song, std::vector<Diagnostic> problems);

    void songChanged();
    /// The song's files, or the places to look for them, have changed.
    void filesChanged(const BackgroundSearch& search);

    const std::vector<Diagnostic>& problems() const { return m_problems; }
    /// The text that the problems point into, which lacks the edits of the last moment unless it `isCurrent`.
    const Source& source() const { return *m_source; }
    bool isCurrent() const { return m_isCurrent; }

signals:
    void finished();

private:
    void start();

    const Song& m_song;
    std::shared_ptr<const Source> m_source;
    BackgroundSearch m_search;
    std::vector<Diagnostic> m_problems;
    /// Those of an imported file, which no text that Footwork writes will have. They stay until the first edit.
    std::vector<Diagnostic> m_importProblems;
    bool m_isCurrent = true;
    OneShotTimer m_pause{std::chrono::milliseconds(300)};
    Worker m_worker;
};

} // namespace footwork
