#include "core/chart/analysis/file_statistics.h"

#include "core/chart/difficulty.h"
#include "core/chart/formats/song_file.h"
#include "core/chart/formats/song_writer.h"
#include "core/chart/formats/syntax_checks.h"
#include "core/text/files.h"

namespace footwork {
namespace {

/// The file's own text, or for an import the text that a save would write.
Source sourceOf(const QString& path, std::vector<Diagnostic>& problems)
{
    if (const std::optional<Format> format = formatOfPath(path)) {
        std::string bytes = readFile(path);
        const Encoding encoding = Encoding::of(bytes);
        // With no folder, the reader does not list it for the sake of the backgrounds.
        return {std::move(bytes), *format, encoding};
    }
    Reading imported = loadSong(path);
    problems = std::move(imported.problems);
    Source source = *imported.song.source;
    source.bytes = writeSong(imported.song);
    return source;
}

FileStatistics readStatistics(const QString& path)
{
    std::vector<Diagnostic> problems;
    const auto source = std::make_shared<const Source>(sourceOf(path, problems));
    ProblemLog log(source->bytes);
    const Layout layout = layoutOf(source->bytes, source->format, log);
    const Song song = readSong(source, layout, log, NoteData::Skip);
    checkWholeFile(layout, song, log);
    std::ranges::move(log.finish(), std::back_inserter(problems));

    FileStatistics file{song.tags.value("TITLE"), song.tags.value("ARTIST")};
    for (const std::size_t index : song.playableCharts()) {
        const Chart& chart = song.charts[index];
        file.charts.push_back({chart.type, difficultyOf(chart, song.format()), meterOf(chart), descriptionOf(chart),
                               statisticsOf(song, layout, index)});
    }
    if (const auto error = std::ranges::find(problems, Severity::Error, &Diagnostic::severity);
        error != problems.end()) {
        file.error = error->message;
    }
    file.isRead = true;
    return file;
}

} // namespace

FileStatistics statisticsOfFile(const QString& path)
{
    try {
        return readStatistics(path);
    } catch (const Failure& failure) {
        return {.error = failure.diagnostic().message};
    }
}

} // namespace footwork
