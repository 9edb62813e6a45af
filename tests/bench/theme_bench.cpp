#include "core/text/files.h"
#include "core/theme/checks/folder_checks.h"
#include "tests/bench/measure.h"
#include "tests/editor/theme/theme_window.h"

#include <QApplication>
#include <QDirIterator>
#include <QThreadPool>

using namespace footwork;
using namespace footwork::theme;

namespace {

// StepMania 5.1: reloading the metrics and the screen with Simply Love, and starting.
constexpr Baseline reloading{67, 4};
constexpr Baseline starting{920, 4};

/// As long as StepMania 5.1's `_fallback`.
QByteArray madeTheme()
{
    QByteArray text = "[Global]\nIsBaseTheme=1\n";
    for (int group = 0; group < 166; ++group) {
        text += QString("[Screen%1]\nFallback=\"Screen%2\"\n").arg(group).arg(group / 4).toUtf8();
        for (int element = 0; element < 7; ++element) {
            text += QString("Part%1X=SCREEN_CENTER_X+%2\nPart%1Y=SCREEN_CENTER_Y\n"
                            "Part%1OnCommand=addx,-%2;diffusealpha,0;decelerate,0.5;addx,%2;diffusealpha,1\n"
                            "Part%1OffCommand=linear,0.25;zoom,0\n")
                        .arg(element)
                        .arg(group + element)
                        .toUtf8();
        }
    }
    return text;
}

/// Lets the work in the background end, and shows its results.
void rest()
{
    QTest::qWait(200);
    QThreadPool::globalInstance()->waitForDone();
    QTest::qWait(20);
}

/// Sleeps until the worker delivers, since polling would be counted.
void awaitScene(ThemeWindow& w)
{
    while (w.state().rehearsal.isBusy()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

/// Grows the window until the preview has 854×480 pixels.
void sizePreview(ThemeWindow& w)
{
    for (int round = 0; round < 12; ++round) {
        w.window().resize(w.window().size() + QSize(854, 480) - w.view()->picture().size());
        QTest::qWait(30);
    }
}

void timeTheme(const QString& path)
{
    ThemeWindow w;
    const auto openAndDraw = [&] {
        w.window().open(path);
        awaitScene(w);
        w.view()->repaint();
    };
    const auto close = [&] { w.window().closeEditor(&w.editor()); };
    std::printf("\n%s\n", qPrintable(path));
    report("Open to the first frame, and start OpenGL", medianMilliseconds(1, openAndDraw, close), "ms", starting);
    report("Open to the first frame, again", medianMilliseconds(5, openAndDraw, close), "ms", starting);
    w.window().open(path);
    report("Check every line, in the background",
           medianMilliseconds(3, [&] { Reviewer().review(*w.state().document.theme()); }), "ms");

    // The last entrance in the file that has a step.
    const Metric* last = nullptr;
    for (const Metric& metric : w.state().document.file().metrics()) {
        last = metric.name.ends_with("OnCommand") && QByteArrayView(metric.value).contains("rate,") ? &metric : last;
    }
    if (!last) {
        return;
    }
    w.editor().showLine(w.state().document.file().lineOf(last->line.end));
    sizePreview(w);
    w.code()->insertPlainText(";Center;addx,1");
    w.settle();
    rest();
    std::printf("The preview is %d×%d.\n", w.view()->picture().width(), w.view()->picture().height());
    const auto erase = [&] {
        QTest::keyClick(w.code(), Qt::Key_Backspace);
        rest();
    };
    report("Keystroke to new frame",
           medianMilliseconds(
               21,
               [&] {
                   QTest::keyClick(w.code(), '5');
                   awaitScene(w);
               },
               erase),
           "ms", reloading);
    int round = 0;
    const auto scrub = [&] {
        w.state().playhead.parkAt(w.state().rehearsal.recording()->scene().length * (++round * 7 % 20 / 20.0));
    };
    report("Scrub to another time", medianMilliseconds(41, scrub), "ms", reloading);
    w.code()->clearFocus(); // Its cursor blinks.
    rest();
    QEventLoop idle;
    QTimer::singleShot(1000, &idle, &QEventLoop::quit);
    report("One idle second", medianMilliseconds(1, [&] { idle.exec(); }), "ms");
    report("Memory", editorMegabytes(path, w.path("config")), "MB", Baseline{200, 1});
}

/// Two screens of 100 actors, a fifth of them text, over a picture that fills the screen.
void writeCrowdedTheme(const QString& folder)
{
    QDir().mkpath(folder + "/Graphics");
    QByteArray text = "[Global]\nIsBaseTheme=1\n";
    for (const QString group : {"ScreenA", "ScreenB"}) {
        text += QString("[%1]\nActor0X=0\nActor0Y=0\nActor0OnCommand=FullScreen\n").arg(group).toUtf8();
        for (int actor = 0; actor < 100; ++actor) {
            QImage picture(actor == 0 ? QSize(854, 480) : QSize(64, 64), QImage::Format_ARGB32);
            picture.fill(QColor::fromHsv(actor * 3, 200, 220, actor == 0 ? 255 : 200));
            if (actor % 5 != 1) {
                picture.save(QString("%1/Graphics/%2 actor%3.png").arg(folder, group).arg(actor));
            }
            if (actor > 0) {
                text +=
                    QString("Actor%1X=SCREEN_CENTER_X+%2\nActor%1Y=%3\nActor%1OnCommand=%4addx,-40;diffusealpha,0.5;"
                            "sleep,0.1;decelerate,1;addx,40;diffusealpha,1;spring,1;rotationz,20;wag\n"
                            "Actor%1OffCommand=linear,0.25;zoom,0\n")
                        .arg(actor)
                        .arg(actor % 10 * 80 - 360)
                        .arg(actor / 10 * 45 + 30)
                        .arg(actor % 5 == 1 ? "settext,\"Score\";" : "")
                        .toUtf8();
            }
        }
    }
    writeFile(folder + "/metrics.ini", text.toStdString());
}

void timeScreens(const QString& path, const std::array<std::string, 2>& groups)
{
    ThemeWindow w;
    w.window().open(path);
    std::size_t turn = 0;
    const auto switchScreens = [&] {
        w.state().focus.choose(groups.at(++turn % 2), "");
        awaitScene(w);
    };
    switchScreens();
    sizePreview(w);
    switchScreens();
    rest();
    const Scene& scene = w.scene();
    std::printf("\n%s: %zu actors at %d×%d\n", qPrintable(path), scene.actors.size(), w.view()->picture().width(),
                w.view()->picture().height());
    w.state().selection.select(scene.actors.size() / 2);
    constexpr Baseline frame{1000.0 / 60, 1};
    int round = 0;
    report("Play a frame", medianMilliseconds(121, [&] { w.state().playhead.stepFrames(1); }), "ms", frame);
    report("Scrub to another time",
           medianMilliseconds(121, [&] { w.state().playhead.parkAt(scene.length * (++round * 7 % 20 / 20.0)); }), "ms",
           frame);
    constexpr Baseline switching{57, 2};
    report("Switch back to a recent screen, to its first frame", medianMilliseconds(21, switchScreens), "ms",
           switching);
    const auto forget = [&] {
        w.state().rehearsal.refresh();
        awaitScene(w);
    };
    forget();
    report("Switch to a screen whose scripts must run again", medianMilliseconds(21, switchScreens, forget), "ms",
           switching);
}

void timeChecking(const QString& folder)
{
    const auto check = [&] {
        const Theme theme(loadMetrics(metricsPathOf(folder), {}));
        digestOf(Reviewer().review(theme), folderProblems(theme, {}));
    };
    report("Read and check the whole theme", medianMilliseconds(9, check), "ms", Baseline{920, 10});
}

} // namespace

/// With a folder as its argument it also times each `_fallback` theme in it, and with a theme and two groups it times
/// those screens. Nothing is saved.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QTemporaryDir folder;
    QDir().mkpath(folder.filePath("made"));
    writeFile(folder.filePath("made/metrics.ini"), madeTheme().toStdString());
    timeTheme(folder.filePath("made"));
    timeChecking(folder.filePath("made"));
    writeCrowdedTheme(folder.filePath("crowded"));
    timeScreens(folder.filePath("crowded"), {"ScreenA", "ScreenB"});
    if (argc > 3) {
        timeScreens(QApplication::arguments().at(1),
                    {QApplication::arguments().at(2).toStdString(), QApplication::arguments().at(3).toStdString()});
    } else if (argc > 1) {
        for (QDirIterator themes(QApplication::arguments().at(1), {"_fallback"}, QDir::Dirs,
                                 QDirIterator::Subdirectories);
             themes.hasNext();) {
            timeTheme(themes.next());
            timeChecking(themes.filePath());
        }
    }
}
