#pragma once

#include "core/chart/edits/beat_grid.h"
#include "editor/chart/playback.h"

namespace footwork {

/// A grid that is being tried out. The timeline draws it and the metronome plays it, but the song has not changed.
class Audition : public QObject {
    Q_OBJECT

public:
    Audition(ChartDocument& document, Playback& playback);

    bool isActive() const { return m_timing != nullptr; }
    const BeatGrid& grid() const { return m_grid; }
    /// The chart's timing as it would be; null when nothing is being tried.
    const GameTiming* timing() const { return m_timing.get(); }

    /// With `rows`, the grid is for that part of the song alone.
    void start(const BeatGrid& grid, std::optional<Range<Row>> rows = {});
    /// Tries another grid in the same place.
    void revise(const BeatGrid& grid);
    /// As one step of the history.
    void apply();
    void discard();

signals:
    void changed();

private:
    EditFunction editFor(const BeatGrid& grid, Target target) const;
    void show(std::shared_ptr<const GameTiming> timing);

    ChartDocument& m_document;
    Playback& m_playback;
    BeatGrid m_grid;
    std::optional<Range<Row>> m_rows;
    std::shared_ptr<const GameTiming> m_timing;
};

/// Such as "150 BPM", or "148.2–151 BPM".
QString describeTempo(const BeatGrid& grid);

} // namespace footwork
