#include "core/chart/formats/song_file.h"
#include "core/text/files.h"
#include "tests/bench/measure.h"
#include "tests/bench/stream_song.h"
#include "tests/editor/chart/chart_window.h"

#include <QDirIterator>

// The baselines are SMEditor 2.0.1's figures for the same work, and StepMania 5.1's for reading.
using namespace footwork;

namespace {

/// Counts the frames that a widget draws, to show that the figures include them.
class FrameCounter : public QObject {
public:
    explicit FrameCounter(QWidget* widget) { widget->installEventFilter(this); }
    int takeCount() { return std::exchange(m_count, 0); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        m_count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

private:
    int m_count = 0;
};

void timeOpening(ChartWindow& w, const char* what, const QByteArray& text, std::optional<Baseline> baseline)
{
    writeFile(w.path("open.ssc"), text.toStdString());
    report(what,
           medianMilliseconds(
               9, [&] { w.window().open(w.path("open.ssc")); }, [&] { w.window().closeEditor(&w.editor()); }),
           "ms", baseline);
}

void timeEditing(ChartWindow& w, int notes, bool hasBaselines)
{
    const auto against = [&](double value, double target) {
        return hasBaselines ? std::optional(Baseline{value, target}) : std::nullopt;
    };
    const auto pressing = [](const char* keys) { return [keys] { ChartWindow::keys(keys); }; };
    std::printf("\nA chart of %d notes and %d segments, over a waveform\n", notes, notes / 5);
    w.openSong(QString::number(notes), streamOf(notes, "music.ogg"));
    QTRY_VERIFY(!w.state().music.isLoading());
    ChartWindow::keys("PgDown; PgDown; Right; Right; Right; Right; Right; Down");
    report("Place a note", medianMilliseconds(100, pressing("1"), pressing("Down; Down")), "ms", against(154, 40));
    const auto typeBpm = [] {
        ChartWindow::keys("Ctrl+B");
        ChartWindow::type("222");
        QCoreApplication::processEvents();
    };
    const auto next = pressing("Esc; Down; Down");
    report("Insert a BPM change (Ctrl+B)", medianMilliseconds(50, pressing("Ctrl+B"), pressing("Return; Down; Down")),
           "ms", against(640, 100));
    typeBpm();
    report("Give it its value (Enter)",
           medianMilliseconds(50, pressing("Return"),
                              [&] {
                                  ChartWindow::keys("Down; Down");
                                  typeBpm();
                              }),
           "ms", against(640, 100));
    next();
    w.document().history().setIndex(0);
    ChartWindow::keys("Home; Left; Left");
    FrameCounter frames(w.timeline());
    report("Scroll one frame", medianMilliseconds(400, [&] { ChartWindow::wheel(w.timeline(), -1); }), "ms",
           against(8, 3));
    std::printf("  (%d frames drawn for 400 turns of the wheel, in a window of %dx%d)\n", frames.takeCount(),
                w.window().width(), w.window().height());
    ChartWindow::keys("Ctrl+9");
    report("Scroll one frame with the whole song in view", medianMilliseconds(20, pressing("Down")), "ms");
    ChartWindow::keys("Ctrl+0; Home");
    report("Select all", medianMilliseconds(9, pressing("Ctrl+Shift+A"), pressing("Esc")), "ms");
    report("Select all and copy", medianMilliseconds(9, pressing("Ctrl+Shift+A; Ctrl+C"), pressing("Esc")), "ms");
    ChartWindow::keys("Down");
    report("Paste all", medianMilliseconds(9, pressing("Ctrl+V"), pressing("Esc; Ctrl+Z")), "ms");
    report("Undo that", medianMilliseconds(9, pressing("Ctrl+Y; Ctrl+Z")) / 2, "ms");
    report("Place a note and save", medianMilliseconds(9, pressing("Down; 2; Ctrl+S")), "ms");
    w.window().closeEditor(&w.editor());
}

void timeStepping(ChartWindow& w)
{
    const auto pressing = [](const char* keys) { return [keys] { ChartWindow::keys(keys); }; };
    std::printf("\nStepping in the marathon\n");
    w.openSong("stepping", streamOf(100'000, ""));
    ChartWindow::keys("Tab; PgDown; Tab");
    report("Mirror a bar", medianMilliseconds(50, pressing("Y")), "ms");
    ChartWindow::keys("Ctrl+A");
    report("Mirror all", medianMilliseconds(9, pressing("Y")), "ms");
    report("Copy all, with ArrowVortex's text", medianMilliseconds(9, pressing("Ctrl+C")), "ms");
    ChartWindow::keys("Esc");
    report("Paste all by time", medianMilliseconds(9, pressing("Ctrl+Alt+V"), pressing("Esc; Ctrl+Z")), "ms");
    report("Go to the end of a stream", medianMilliseconds(9, pressing("Ctrl+Down"), pressing("Home")), "ms");
    report("Start a playtest", medianMilliseconds(9, pressing("P"), pressing("Esc")), "ms");
    ChartWindow::keys("Ctrl+D; Ctrl+D; V");
    report("Scroll one frame with two charts at the side", medianMilliseconds(400, pressing("Down")), "ms",
           Baseline{10, 2});
    ChartWindow::keys("V");
    w.document().history().setIndex(0);
    w.window().closeEditor(&w.editor());
}

void timeReading(const QString& folder)
{
    QStringList files;
    qint64 bytes = 0;
    for (QDirIterator entries(folder, {"*.sm", "*.ssc"}, QDir::Files, QDirIterator::Subdirectories);
         entries.hasNext();) {
        files += entries.next();
        bytes += entries.fileInfo().size();
    }
    Seconds sum;
    const double time = medianMilliseconds(9, [&] {
        for (const QString& file : files) {
            const Song song = loadSong(file).song;
            for (const std::size_t chart : song.playableCharts()) {
                const GameTiming timing = song.gameTimingOf(chart);
                for (const NoteColumn& column : song.charts[chart].notes) {
                    TempoMap::Walker walker(timing.tempo());
                    std::ranges::for_each(column, [&](const Note& note) { sum += walker.timeAt(note.row); });
                }
            }
        }
    });
    const double megabytes = static_cast<double>(bytes) / 1e6;
    std::printf("\n%lld files, %.2f MB (checksum %g)\n", static_cast<long long>(files.size()), megabytes, sum.value);
    report("Load, for each MB",
           medianMilliseconds(9, [&] { std::ranges::for_each(files, [](const QString& file) { loadSong(file); }); }) /
               megabytes,
           "ms");
    report("Load and time every note, for each MB", time / megabytes, "ms", Baseline{1000.0 / 16, 20});
}

} // namespace

/// With a folder as its argument it also times reading the simfiles in it.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    ChartWindow w;
    w.window().resize(1920, 1080);
    // Three minutes of music, like a real song's.
    writeFile(w.path("short.ogg"), readFile(":/samples/first-steps/first-steps.ogg"));
    QProcess::execute(
        "ffmpeg", {"-v", "error", "-stream_loop", "3", "-i", w.path("short.ogg"), "-t", "180", w.path("music.ogg")});

    timeOpening(w, "Open 766 notes, to the first frame", streamOf(766, ""), Baseline{170, 2});
    timeOpening(w, "Open the marathon, to the first frame", streamOf(100'000, ""), Baseline{1600, 15});
    timeEditing(w, 766, false);
    timeEditing(w, 100'000, true);
    timeStepping(w);
    std::printf("\n");
    report("Memory with 766 notes and 3 minutes of music", editorMegabytes(w.path("766.ssc"), w.path("config")), "MB",
           Baseline{364, 2});
    report("Memory with the marathon and that music", editorMegabytes(w.path("100000.ssc"), w.path("config")), "MB",
           Baseline{560, 2});
    if (argc > 1) {
        timeReading(QApplication::arguments().at(1));
    }
}
