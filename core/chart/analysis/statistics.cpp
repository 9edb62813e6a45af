#include "core/chart/analysis/statistics.h"

#include "core/chart/formats/note_reader.h"
#include "core/chart/formats/song_writer.h"

namespace footwork {
namespace {

std::vector<MeasureDensity> densityOf(const MeasureSteps& steps, const TempoMap& tempo)
{
    // Simply Love's limit, which keeps the remnant of a measure in a warp from making the peak.
    constexpr Seconds shortestMeasure(0.12);
    std::vector<MeasureDensity> density;
    density.reserve(steps.size());
    TempoMap::Walker walker(tempo);
    for (Row row; const int count : steps) {
        const Range<Seconds> times{walker.timeAt(row), walker.timeAt(row + Row(rowsPerMeasure))};
        density.push_back({times, times.length() > shortestMeasure ? count / times.length().value : 0});
        row += Row(rowsPerMeasure);
    }
    return density;
}

} // namespace

ChartStatistics statisticsOf(const Song& song, const Layout& layout, std::size_t chart)
{
    const ChartLayout& text = layout.charts.at(chart);
    const StepsType& type = *song.charts.at(chart).type;
    const GameTiming timing = song.gameTimingOf(chart);
    GrooveStatsReader grooveStats(layout, text);
    TextCounter counter(type.columns, timing);
    for (MeasureScanner measure(text.noteData); measure.next();) {
        grooveStats.add(measure);
        counter.add(measure);
    }
    std::optional<NoteCounts> counts = counter.finish();
    if (!counts) {
        ProblemLog unread(text.noteData);
        counts = countNotes(readNotes(text.noteData, type, song.format(), unread), timing);
    }

    ChartStatistics statistics{grooveStats.finish(), std::move(*counts)};
    statistics.density = densityOf(statistics.counts.stepsPerMeasure, timing.tempo());
    if (const std::optional<Row> last = statistics.counts.lastRow) {
        statistics.peakNotesPerSecond =
            std::ranges::max(statistics.density, {}, &MeasureDensity::notesPerSecond).notesPerSecond;
        statistics.length = timing.tempo().timeAt(*last);
    }
    return statistics;
}

ChartStatistics statisticsAsSaved(const Song& song, std::size_t chart)
{
    const std::string text = writeSong(song);
    return statisticsOf(song, layoutOf(text, song.format()), chart);
}

} // namespace footwork
