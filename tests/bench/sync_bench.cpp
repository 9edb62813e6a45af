#include "core/text/files.h"
#include "editor/chart/sync/sync_settings.h"
#include "editor/shell/playback/pitch_keeper.h"
#include "tests/bench/measure.h"
#include "tests/editor/chart/chart_window.h"

#include <QThreadPool>

// The baselines are limits: a frame at 60 a second, and 1 GB for an hour of music.
using namespace footwork;

namespace {

constexpr Baseline frameBudget{1000.0 / 60, 1};

/// The sample song's music, over and over.
void makeMusic(const ChartWindow& w, const QString& name, int sampleRate, int seconds)
{
    writeFile(w.path("short.ogg"), readFile(":/samples/first-steps/first-steps.ogg"));
    QProcess::execute("ffmpeg", {"-v", "error", "-y", "-i", w.path("short.ogg"), "-t", "50", "-ar",
                                 QString::number(sampleRate), w.path("short.wav")});
    QProcess::execute("ffmpeg", {"-v", "error", "-y", "-stream_loop", "-1", "-i", w.path("short.wav"), "-t",
                                 QString::number(seconds), "-c", "copy", w.path(name)});
}

void openWithEveryView(ChartWindow& w, const QByteArray& music)
{
    for (const auto& view :
         {settings::showsSpectrogram, settings::showsOnsets, settings::showsLowBand, settings::showsHighBand}) {
        w.settings().set(view, true);
    }
    w.openSong("song", smText("#BPMS:0=150;#MUSIC:" + music + ';'));
    QTRY_VERIFY_WITH_TIMEOUT(!w.state().music.isLoading(), 600'000);
}

/// Until all that is in view has been analysed and drawn.
void settle()
{
    do {
        QThreadPool::globalInstance()->waitForDone();
        QTest::qWait(5);
    } while (QThreadPool::globalInstance()->activeThreadCount() > 0);
}

/// The mean CPU time of a frame over ten seconds of playback, with the analysis that it sets off.
double playbackFrame(ChartWindow& w)
{
    constexpr int frames = 600;
    return medianMilliseconds(1,
                              [&] {
                                  for (int frame = 0; frame < frames; ++frame) {
                                      w.state().cursor.moveTo(w.state().cursor.time() + Seconds(1.0 / 60));
                                      QCoreApplication::processEvents();
                                      QThreadPool::globalInstance()->waitForDone();
                                  }
                              }) /
           frames;
}

void timeViews()
{
    ChartWindow w;
    w.window().resize(1920, 1080);
    makeMusic(w, "music.wav", 44'100, 180);
    openWithEveryView(w, "music.wav");
    report("A frame with spectrogram, both bands and onsets", playbackFrame(w), "ms", frameBudget);
    w.timeline()->viewport().setZoom(16);
    report("The same, zoomed in 16 times", playbackFrame(w), "ms", frameBudget);
    report("Draw all four views of three minutes",
           medianMilliseconds(1,
                              [] {
                                  ChartWindow::keys("Ctrl+9");
                                  settle();
                              }),
           "ms");
    for (const double rate : {0.25, 2.0}) {
        Mixer mixer(44'100, makePitchKeeper(44'100));
        mixer.setMix({.course = {.rate = rate}, .sound = w.state().music.sound(), .keepsPitch = true});
        std::vector<StereoSample> second(44'100);
        report(qPrintable(QString("Mix a second at %1x with the pitch kept").arg(rate)),
               medianMilliseconds(5, [&] { mixer.render(second); }), "ms", Baseline{1000, 4});
    }
}

/// In a process of its own, whose peak is then its alone.
void measureHour(int sampleRate)
{
    ChartWindow w;
    w.window().resize(1920, 1080);
    makeMusic(w, "hour.wav", sampleRate, 3600);
    openWithEveryView(w, "hour.wav");
    for (const char* keys : {"Ctrl+9", "Ctrl+0; End; End; PgUp; PgUp; PgUp; PgUp; Space"}) {
        ChartWindow::keys(keys);
        settle();
    }
    for (int frame = 0; frame < 120; ++frame) {
        w.passTime(1.0 / 60);
    }
    report(qPrintable(QString("Memory for %1 minutes at %2 Hz, drawn and played")
                          .arg(qRound(w.state().music.duration().value / 60))
                          .arg(sampleRate)),
           peakMegabytes(QCoreApplication::applicationPid()), "MB", Baseline{1000, 1});
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (const QStringList arguments = QApplication::arguments(); arguments.value(1) == "--hour") {
        measureHour(arguments.value(2).toInt());
        return 0;
    }
    timeViews();
    for (const char* sampleRate : {"44100", "48000", "96000"}) {
        QProcess::execute(QApplication::applicationFilePath(), {"--hour", sampleRate});
    }
}
