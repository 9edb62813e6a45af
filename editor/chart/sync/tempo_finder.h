#pragma once

#include "core/audio/taps.h"
#include "editor/chart/chart_state.h"
#include "editor/shell/editor.h"
#include "editor/shell/worker.h"

namespace footwork {

/// Proposes grids for the music: by detection, by following its changes, or from the user's taps.
class TempoFinder : public QObject {
    Q_OBJECT

public:
    struct Proposal {
        BeatGrid grid;                    ///< In the sound's own time.
        std::optional<double> confidence; ///< None for taps.
        std::optional<Range<Row>> rows;   ///< The selection that it was found in.
    };

    /// For a song that has just been made from audio, it goes to work at once.
    TempoFinder(ChartState& state, Editor& editor);

    /// In the selection, or else in the whole song.
    void detect();
    void followChanges();
    void tap();

    /// The best first.
    const std::vector<Proposal>& proposals() const { return m_proposals; }
    /// The proposal that the audition began with.
    std::optional<std::size_t> chosen() const { return m_chosen; }
    void choose(std::size_t index);
    /// Whether what was found in a selection leaves the song before it alone.
    bool keepsEarlierTiming() const { return m_keepsEarlierTiming; }
    void setKeepsEarlierTiming(bool keeps);
    /// What has come of the last search, or what the next would search.
    QString advice() const;

signals:
    void changed();

private:
    using Search = std::function<std::vector<Proposal>(const Sound&, Range<Seconds>, Progress&)>;

    std::optional<Range<Row>> selectedRows() const;
    /// Waits until the music is decoded.
    void search(const Search& run, std::optional<Range<Row>> rows, const std::function<void()>& then);
    void tryBest();
    void syncNewSong();
    void lookForChanges();
    void reveal();

    ChartState& m_state;
    Editor& m_editor;
    Worker m_worker;
    std::function<void()> m_whenDecoded;
    std::vector<Proposal> m_proposals;
    std::optional<std::size_t> m_chosen;
    bool m_keepsEarlierTiming = true;
    Taps m_taps;
    bool m_isTapping = false;
};

} // namespace footwork
