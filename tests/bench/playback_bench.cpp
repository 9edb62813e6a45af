#include "core/chart/formats/song_file.h"
#include "core/media/movie.h"
#include "editor/chart/game/game_view.h"
#include "editor/chart/sync/sync_settings.h"
#include "editor/shell/playback/pitch_keeper.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/stream_song.h"

// The baselines are limits: a frame at 60 a second, and 1 GB for an hour of music.
using namespace footwork;

namespace {

constexpr Seconds frameLength{1.0 / 60};
constexpr bench::Baseline frameBudget{1000 * frameLength.value};

/// Frames from all over the chart, with a preview over twice as wide as its dock is at first.
void timeFrames(bench::Case& c, BenchWindow& w)
{
    w.editor().gameView().setMinimumSize(640, 480);
    Cursor& cursor = w.state().cursor;
    const Seconds end = w.document().timing().tempo().timeAt(extentOf(w.document().notes()).end);
    QRandomGenerator random(1);
    c.timeWindow([&] { cursor.moveTo(cursor.time() + frameLength); },
                 [&] { cursor.moveTo(end * random.generateDouble()); });
    c.compare({frameBudget.value, 1, &bench::Cost::wall});
}

/// The file and the chart with the most timing segments.
std::pair<QString, std::size_t> heaviestOf(const QStringList& files)
{
    std::tuple<std::size_t, QString, std::size_t> heaviest;
    for (const QString& file : files) {
        const Song song = loadSong(file).song;
        for (const std::size_t chart : song.playableCharts()) {
            heaviest = std::max(heaviest, {segmentCount(song.timingOf(chart).lists), file, chart});
        }
    }
    return {std::get<1>(heaviest), std::get<2>(heaviest)};
}

void addFrames(const bench::Suite& suite)
{
    bench::Suite::add("A frame with a 640x480 preview", {766, 100'000}, [](bench::Case& c) {
        BenchWindow w;
        w.openAndSettle(streamOf(c.size(), ""));
        timeFrames(c, w);
    });
    if (const QStringList files = suite.realFiles({"*.sm", "*.ssc"}); !files.isEmpty()) {
        bench::Suite::add("The same for the real chart with most segments", [files](bench::Case& c) {
            BenchWindow w;
            const auto [file, chart] = heaviestOf(files);
            w.window().open(file);
            w.document().showChart(chart);
            timeFrames(c, w);
        });
    }
}

void openWithEveryView(BenchWindow& w, int minutes, int sampleRate = 44'100)
{
    for (const auto& view :
         {settings::showsSpectrogram, settings::showsOnsets, settings::showsLowBand, settings::showsHighBand}) {
        w.settings().set(view, true);
    }
    w.makeMusic("music.wav", 60 * minutes, sampleRate);
    w.openAndSettle(smText("#BPMS:0=150;#MUSIC:music.wav;"));
}

void addSoundViews()
{
    for (const int zoom : {1, 16}) {
        const QString name = QString("A frame with spectrogram, both bands and onsets, at zoom %1").arg(zoom);
        bench::Suite::add(name, [zoom](bench::Case& c) {
            constexpr int frames = 300;
            BenchWindow w;
            openWithEveryView(w, 3);
            w.timeline()->viewport().setZoom(zoom);
            c.per(frames, "frame").atMost(1).timeWindow([&cursor = w.state().cursor] {
                for (int frame = 0; frame < frames; ++frame) {
                    cursor.moveTo(cursor.time() + frameLength);
                    bench::settle();
                }
            });
            c.compare(frameBudget);
        });
    }
    for (const auto [minutes, sampleRate] : {std::array{6, 48'000}, {60, 48'000}, {60, 96'000}}) {
        const QString name =
            QString("Zoom right out on those views of %1 minutes at %2 Hz").arg(minutes).arg(sampleRate);
        bench::Suite::add(name, [length = minutes, rate = sampleRate](bench::Case& c) {
            BenchWindow w;
            openWithEveryView(w, length, rate);
            c.atMost(1).timeWindow(w.performing("Ctrl+9"));
            c.compare({1000, 1, &bench::Cost::megabytes});
        });
    }
    for (const double rate : {0.25, 2.0}) {
        bench::Suite::add(QString("Mix a second at %1x with the pitch kept").arg(rate), [rate](bench::Case& c) {
            constexpr int sampleRate = 44'100;
            BenchWindow w;
            openWithEveryView(w, 1);
            Mixer mixer(sampleRate, makePitchKeeper(sampleRate));
            mixer.setMix({.course = {.rate = rate}, .sound = w.state().music.sound(), .keepsPitch = true});
            std::vector<StereoSample> second(sampleRate);
            c.atMost(5).time([&] { mixer.render(second); });
            c.compare({1000, 4});
        });
    }
}

/// Twelve seconds each, made when they are first needed.
QString moviePath(const QTemporaryDir& folder, const QString& name)
{
    QString path = folder.filePath(name);
    if (const bool isSmall = name == "small.avi"; !QFileInfo::exists(path)) {
        BenchWindow::runFfmpeg(
            {"-f", "lavfi", "-i", QString("testsrc2=r=30:d=12:s=") + (isSmall ? "640x480" : "1280x720"), "-c:v",
             isSmall ? "mpeg4" : "libx264", "-preset", "veryfast", "-b:v", "2M", "-pix_fmt", "yuv420p", path});
    }
    return path;
}

void addMovies(const QTemporaryDir& folder)
{
    const auto addPlaying = [&folder](const char* name, const QByteArray& changes) {
        bench::Suite::add(name, [&folder, changes](bench::Case& c) {
            constexpr int frames = 240;
            BenchWindow w;
            for (const char* movie : {"small.avi", "large.mp4"}) {
                QFile::copy(moviePath(folder, movie), w.path(movie));
            }
            w.openAndSettle(
                sscText(changes, QByteArray("1000\n0100\n0010\n0001\n").repeated(4).append(",\n").repeated(20)));
            w.perform("Space");
            c.per(frames, "frame").atMost(1).time([&] {
                for (int frame = 0; frame < frames; ++frame) {
                    w.passTime(frameLength.value);
                }
            });
            c.compare(frameBudget);
        });
    };
    addPlaying("Play over a 720p H.264 movie", "#BGCHANGES:0=large.mp4;");
    addPlaying("Play over two movies crossfading, under a third layer",
               "#BGCHANGES:0=large.mp4,2=small.avi=1=1,4=large.mp4=1=1,6=small.avi=1=1;"
               "#BGCHANGES2:0=small.avi=1=0=0=1=OverlayAdd;");
    for (const auto [name, file] : {std::array{"Seek at random in a 480p MPEG-4 movie", "small.avi"},
                                    {"Seek at random in a 720p H.264 movie", "large.mp4"}}) {
        bench::Suite::add(name, [&folder, chosen = file](bench::Case& c) {
            Movie movie(moviePath(folder, chosen));
            QRandomGenerator random(1);
            c.time([&] { movie.moveTo(Seconds(random.bounded(movie.length().value)), Progress()); });
        });
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const bench::Suite suite(argc, argv);
    const QTemporaryDir movies;
    addFrames(suite);
    addSoundViews();
    addMovies(movies);
    return bench::Suite::run();
}
