#pragma once

#include "core/chart/analysis/groovestats.h"
#include "core/chart/analysis/note_counts.h"

namespace footwork {

struct MeasureDensity {
    Range<Seconds> times;
    /// A jump counts once, as in Simply Love.
    double notesPerSecond = 0;
};

struct ChartStatistics {
    GrooveStats grooveStats;
    NoteCounts counts;
    /// For each measure from the first through the last note's.
    std::vector<MeasureDensity> density;
    double peakNotesPerSecond = 0;
    /// From the start of the music to the end of the last note.
    Seconds length;
};

/// For a chart that the game can play. The notes come from the layout, and only the timing from the song.
ChartStatistics statisticsOf(const Song& song, const Layout& layout, std::size_t chart);

/// For a song that may have been edited or imported: the hash and the streams are those of the text that a save would
/// write. Throws a Failure when a save would.
ChartStatistics statisticsAsSaved(const Song& song, std::size_t chart);

} // namespace footwork
