#include "core/chart/analysis/file_statistics.h"
#include "core/chart/formats/song_file.h"
#include "core/chart/generators/thinning.h"
#include "tests/bench/measure.h"
#include "tests/bench/stream_song.h"
#include "tests/editor/chart/chart_window.h"

#include <QDirIterator>

// The baselines are a 60 Hz frame, SMEditor 2.0.1 placing a note with its foot analysis off, and rssp 0.4.209.
using namespace footwork;

namespace {

constexpr int marathonNotes = 100'000;

void waitForFeet(FootAnalyst& analyst)
{
    bool isReady = false;
    analyst.whenCurrent([&](const feet::Footing&) { isReady = true; });
    while (!isReady) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

double threadMilliseconds()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

void timeEditing()
{
    ChartWindow w(streamOf(marathonNotes, ""));
    w.window().resize(1920, 1080);
    FootAnalyst& analyst = w.state().feet;
    ChartWindow::keys("E; Right; Right; Right");
    w.state().cursor.moveTo(Beat(marathonNotes / 8.0));
    waitForFeet(analyst);
    std::vector<double> onThisThread;
    const auto edit = [&] {
        const double start = threadMilliseconds();
        ChartWindow::keys("1");
        QCoreApplication::processEvents();
        onThisThread.push_back(threadMilliseconds() - start);
        waitForFeet(analyst);
    };
    report("Place a note, until its feet are drawn",
           medianMilliseconds(100, edit, [] { ChartWindow::keys("Down; Down; Down"); }), "ms",
           Baseline{1000.0 / 60, 1});
    std::ranges::sort(onThisThread);
    report("  of which the keyboard waits", onThisThread[onThisThread.size() / 2], "ms", Baseline{154, 20});
    report("Scroll one frame with foot marks", medianMilliseconds(200, [&] { ChartWindow::wheel(w.timeline(), -1); }),
           "ms");
    w.document().history().setIndex(0);
}

void timeWholeCharts()
{
    const Song song = read(streamOf(marathonNotes, "")).song;
    const feet::Groundwork ground = feet::Groundwork::of(song, 0);
    report("All the feet, from nothing", medianMilliseconds(5, [&] { feet::footingOf(song, 0); }), "ms");
    report("Statistics and hash", medianMilliseconds(5, [&] { statisticsAsSaved(song, 0); }), "ms");
    report("Generate 16 measures of stream",
           medianMilliseconds(
               5, [&] { feet::generateStream(ground, {Row(0), Row(16 * rowsPerMeasure)}, Row(12), {}, Progress()); }),
           "ms");
    report("Thin it", medianMilliseconds(3, [&] { feet::thinChart(ground, 0.6, feet::PatternRules(), Progress()); }),
           "ms");
}

void timeStatistics(const QString& folder)
{
    QStringList files;
    double megabytes = 0;
    for (QDirIterator entries(folder, {"*.sm", "*.ssc"}, QDir::Files, QDirIterator::Subdirectories);
         entries.hasNext();) {
        files += entries.next();
        megabytes += static_cast<double>(entries.fileInfo().size()) / 1e6;
    }
    if (files.isEmpty()) {
        return;
    }
    std::printf("\n%lld files, %.2f MB, on one thread\n", static_cast<long long>(files.size()), megabytes);
    report("Statistics, for each MB",
           medianMilliseconds(15, [&] { std::ranges::for_each(files, statisticsOfFile); }) / megabytes, "ms",
           Baseline{1000.0 / 131, 2});
    report("Loading the notes instead, for each MB",
           medianMilliseconds(15, [&] { std::ranges::for_each(files, [](const QString& file) { loadSong(file); }); }) /
               megabytes,
           "ms");
}

} // namespace

/// With a folder as its argument it also times the statistics of the simfiles in it.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (argc > 1) {
        timeStatistics(QApplication::arguments().at(1));
    }
    std::printf("\nThe marathon of %d notes\n", marathonNotes);
    timeEditing();
    timeWholeCharts();
}
