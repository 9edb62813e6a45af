#include "core/chart/analysis/statistics.h"
#include "core/chart/generators/thinning.h"
#include "tests/bench/harness/meters.h"
#include "tests/bench/harness/suite.h"
#include "tests/bench/stream_song.h"
#include "tests/editor/chart/chart_window.h"

// The baselines are a 60 Hz frame, and SMEditor 2.0.1 placing a note with its foot analysis off.
using namespace footwork;

namespace {

constexpr bench::Sizes noteCounts{766, 100'000};

void waitForFeet(ChartWindow& w)
{
    bool isReady = false;
    w.state().feet.whenCurrent([&](const feet::Footing&) { isReady = true; });
    bench::waitUntil([&] { return isReady; });
}

void showFeet(ChartWindow& w, int notes)
{
    w.window().resize(1920, 1080);
    ChartWindow::keys("E; Right; Right; Right");
    w.state().cursor.moveTo(Beat(notes / 8.0));
    waitForFeet(w);
}

void addEditing()
{
    bench::Suite::add("Place a note, until its feet are drawn", noteCounts, [](bench::Case& c) {
        ChartWindow w(streamOf(c.size(), ""));
        showFeet(w, c.size());
        const auto place = [&] {
            ChartWindow::keys("1");
            waitForFeet(w);
        };
        c.timeWindow(place, [] { ChartWindow::keys("Down; Down; Down"); });
        c.compare({1000.0 / 60});
        c.compare({154, 20, &bench::Cost::blockCpu});
        w.document().history().setIndex(0);
    });
    bench::Suite::add("Scroll one frame with foot marks", noteCounts, [](bench::Case& c) {
        ChartWindow w(streamOf(c.size(), ""));
        showFeet(w, c.size());
        c.timeWindow([&] { ChartWindow::wheel(w.timeline(), -1); });
    });
}

void addOnSong(const QString& name, bench::Sizes notes, const std::function<void(const Song&)>& job)
{
    bench::Suite::add(name, notes, [job](bench::Case& c) {
        const Song song = read(streamOf(c.size(), "")).song;
        c.time([&] { job(song); });
    });
}

void addWholeCharts()
{
    addOnSong("All the feet, from nothing", noteCounts, [](const Song& song) { feet::footingOf(song, 0); });
    addOnSong("Statistics and hash, as saved", noteCounts, [](const Song& song) { statisticsAsSaved(song, 0); });
    addOnSong("Generate 16 measures of stream", noteCounts, [](const Song& song) {
        feet::generateStream(feet::Groundwork::of(song, 0), {Row(0), Row(16 * rowsPerMeasure)}, Row(12), {}, {});
    });
    addOnSong("Thin a chart", {766, 10'000}, [](const Song& song) {
        feet::thinChart(feet::Groundwork::of(song, 0), 0.6, feet::PatternRules(), Progress());
    });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const bench::Suite suite(argc, argv);
    addEditing();
    addWholeCharts();
    return bench::Suite::run();
}
