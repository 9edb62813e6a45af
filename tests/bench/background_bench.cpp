#include "core/media/movie.h"
#include "editor/chart/game/game_view.h"
#include "tests/bench/measure.h"
#include "tests/editor/chart/chart_window.h"

#include <QRandomGenerator>

using namespace footwork;

namespace {

/// The CPU time of all threads for a frame of playback, with the timeline, its filmstrip and the preview.
void timePlayback(ChartWindow& w, const char* what, const QByteArray& changes)
{
    constexpr int frames = 480;
    w.openSong(what, sscText(changes, QByteArray("1000\n0100\n0010\n0001\n").repeated(4).append(",\n").repeated(20)));
    QTest::qWait(2000);
    const std::clock_t start = std::clock();
    for (int frame = 0; frame < frames; ++frame) {
        if (frame == 0) {
            ChartWindow::keys("Space");
        }
        w.passTime(1.0 / 60);
    }
    report(what, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / frames, "ms",
           Baseline{1000.0 / 60, 1});
    w.window().closeEditor(&w.editor());
}

void timeSeeking(const char* what, const QString& path)
{
    Movie movie(path);
    QRandomGenerator random(1);
    report(what,
           medianMilliseconds(21, [&] { movie.moveTo(Seconds(random.bounded(movie.length().value)), Progress()); }),
           "ms");
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    ChartWindow w;
    w.window().resize(1920, 1080);
    for (const auto& [name, size, codec] :
         {std::array{"small.avi", "640x480", "mpeg4"}, {"large.mp4", "1280x720", "libx264"}}) {
        QProcess::execute("ffmpeg",
                          {"-v", "error", "-f", "lavfi", "-i", QString("testsrc2=r=30:d=12:s=") + size, "-c:v", codec,
                           "-preset", "veryfast", "-b:v", "2M", "-pix_fmt", "yuv420p", w.path(name)});
    }
    std::printf("\nA frame of playback, against a 60th of a second\n");
    timePlayback(w, "No background", "");
    timePlayback(w, "A 480p MPEG-4 movie", "#BGCHANGES:0=small.avi;");
    timePlayback(w, "A 720p H.264 movie", "#BGCHANGES:0=large.mp4;");
    timePlayback(w, "Both, crossfading, under a third layer",
                 "#BGCHANGES:0=large.mp4,4=small.avi=1=1,8=large.mp4=1=1,12=small.avi=1=1;"
                 "#BGCHANGES2:0=small.avi=1=0=0=1=OverlayAdd;");
    timeSeeking("Seek at random in the 480p movie", w.path("small.avi"));
    timeSeeking("Seek at random in the 720p movie", w.path("large.mp4"));
}
