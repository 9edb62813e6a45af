#include "core/chart/formats/song_file.h"
#include "core/text/files.h"
#include "editor/chart/game/game_view.h"
#include "tests/bench/measure.h"
#include "tests/bench/stream_song.h"
#include "tests/editor/chart/chart_window.h"

#include <QDirIterator>
#include <QElapsedTimer>

#include <map>
#include <ranges>

// Frames of playback with the timeline and the game's view both open, in wall time, against a 60 Hz frame.
using namespace footwork;

namespace {

constexpr Baseline frameAt60{1000.0 / 60, 1};

void timeFrames(ChartWindow& w, const QString& name)
{
    GameView& view = w.editor().gameView();
    view.setMinimumSize(640, 480); // over twice as wide as the dock is at first
    QTRY_VERIFY(!view.picture().isNull());
    const Seconds end = w.document().timing().tempo().timeAt(extentOf(w.document().notes()).end);
    constexpr int places = 200;
    constexpr int framesAtEach = 5;
    std::vector<double> times;
    std::size_t drawn = 0;
    for (int place = 0; place < places; ++place) {
        for (int frame = 0; frame < framesAtEach; ++frame) {
            const qint64 before = view.picture().cacheKey();
            QElapsedTimer timer;
            timer.start();
            w.state().cursor.moveTo(end * (1.0 * place / places) + Seconds((frame + 1) / 60.0));
            QCoreApplication::processEvents();
            QCoreApplication::processEvents();
            times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
            drawn += view.picture().cacheKey() != before ? 1 : 0;
        }
    }
    std::ranges::sort(times);
    std::printf("\n%s: %zu of %zu frames drawn, with a preview of %dx%d\n", qPrintable(name), drawn, times.size(),
                view.picture().width(), view.picture().height());
    report("Median frame", times[times.size() / 2], "ms", frameAt60);
    report("Slowest frame in a hundred", times[times.size() * 99 / 100], "ms", frameAt60);
    w.window().closeEditor(&w.editor());
}

/// The three charts with the most timing segments, each from another file.
std::vector<std::pair<QString, std::size_t>> heaviestIn(const QString& folder)
{
    std::multimap<std::size_t, std::pair<QString, std::size_t>> bySegments;
    for (QDirIterator files(folder, {"*.sm", "*.ssc"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const Song song = loadSong(files.next()).song;
        const auto weight = [&](std::size_t chart) { return segmentCount(song.timingOf(chart).lists); };
        if (const std::vector<std::size_t> charts = song.playableCharts(); !charts.empty()) {
            const std::size_t chart = std::ranges::max(charts, {}, weight);
            bySegments.insert({weight(chart), {files.filePath(), chart}});
        }
    }
    std::vector<std::pair<QString, std::size_t>> heaviest;
    std::ranges::copy(bySegments | std::views::reverse | std::views::take(3) | std::views::values,
                      std::back_inserter(heaviest));
    return heaviest;
}

} // namespace

/// With a folder as its argument it also times the heaviest gimmicks in it.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    ChartWindow w;
    w.window().resize(1920, 1080);
    writeFile(w.path("music.ogg"), readFile(":/samples/first-steps/first-steps.ogg"));
    w.openSong("marathon", streamOf(100'000, "music.ogg"));
    timeFrames(w, "The marathon");
    if (argc < 2) {
        return 0;
    }
    for (const auto& [file, chart] : heaviestIn(QApplication::arguments().at(1))) {
        w.window().open(file);
        w.document().showChart(chart);
        timeFrames(w, QString("%1, %2 segments")
                          .arg(QFileInfo(file).fileName())
                          .arg(segmentCount(w.document().song().timingOf(chart).lists)));
    }
}
