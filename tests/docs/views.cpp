#include "tests/docs/views.h"

#include "core/demo/edits/object_settings.h"
#include "core/text/files.h"
#include "editor/demo/level_view.h"
#include "editor/shell/samples.h"
#include "tests/docs/camera.h"

#include <QAbstractButton>
#include <QAction>
#include <QInputDialog>
#include <QTest>

namespace footwork {
namespace {

/// Long enough for work that waits until typing has paused.
constexpr int longWait = 500;

void start(TestWindow& w, const char* id)
{
    w.command(id);
    settle();
}

void pauseAt(TestWindow& w, double seconds)
{
    Transport& transport = w.window().currentEditor()->transport();
    transport.seek(Seconds(0));
    transport.play();
    w.passTime(seconds);
    transport.pause();
}

void goToBeat(TestWindow& w, double beat)
{
    w.onDialog([beat](QDialog& dialog) {
        dynamic_cast<QInputDialog&>(dialog).setDoubleValue(beat);
        dialog.accept();
    });
    TestWindow::keys("Ctrl+G");
}

void chart(TestWindow& w)
{
    start(w, "file.sample");
    goToBeat(w, 60);
    TestWindow::keys("E; -");
}

void newSong(TestWindow& w)
{
    w.open("First Steps.ogg", readFile(":/samples/first-steps/first-steps.ogg"));
    settle(longWait);
    goToBeat(w, 16);
    TestWindow::keys("Ctrl+Shift+W; Shift+S");
    w.command("sync.measure");
}

void gimmick(TestWindow& w)
{
    start(w, "file.sample");
    goToBeat(w, 20);
    TestWindow::keys("Tab; Down; Down; Down; Tab");
    w.command("gimmicks.stutter");
}

void sideBySide(TestWindow& w)
{
    chart(w);
    TestWindow::keys("V; Shift+X");
}

void background(TestWindow& w)
{
    chart(w);
    TestWindow::keys("Shift+B");
}

void playtest(TestWindow& w)
{
    chart(w);
    TestWindow::keys("P");
    w.passTime(2);
    TestWindow::keys("Left");
    w.passTime(0.1);
}

void pack(TestWindow& w)
{
    struct Song {
        QString title;
        const char* right;
        const char* wrong;
    };
    for (const Song& song : {Song{"First Steps", "", ""}, Song{"Second Wind", "dusk.png", "Dusk.png"},
                             Song{"Third Rail", "-0.500", "-0,500"}, Song{"Fourth Wall", ".ogg", ".mp3"}}) {
        const QString folder = w.path("Songs/Sample Pack/" + song.title);
        QDir().mkpath(QFileInfo(folder).path());
        QDir().rename(installSample("first-steps", w.path("data")), folder);
        const QString path = folder + "/first-steps.ssc";
        QByteArray text = QByteArray::fromStdString(readFile(path));
        text.replace("#BACKGROUND",
                     song.title.contains('W') ? "#BANNER:dusk.png;\n#BACKGROUND" : "#BANNER:dawn.png;\n#BACKGROUND");
        writeFile(path, text.replace("First Steps", song.title.toUtf8()).replace(song.right, song.wrong).toStdString());
    }
    w.window().open(w.path("Songs/Sample Pack"));
    settle(longWait);
    TestWindow::keys("Down; Shift+Down");
}

void showThemeLine(TestWindow& w, int line)
{
    w.window().currentEditor()->showLine(line);
    settle(longWait);
    pauseAt(w, 1.5);
}

void openThemeFile(TestWindow& w, const QString& name, int line)
{
    w.window().open(installSample("limelight", w.path("data")) + '/' + name);
    showThemeLine(w, line);
}

void theme(TestWindow& w)
{
    openThemeFile(w, "metrics.ini", 11);
}

void themeChoices(TestWindow& w)
{
    openThemeFile(w, "metrics.ini", 35);
    TestWindow::keys("Ctrl+Shift+C");
}

void themeProblem(TestWindow& w)
{
    theme(w);
    TestWindow::keys("End");
    TestWindow::type(";difusealpha,1;line");
}

void themeScratchPad(TestWindow& w)
{
    w.command("file.scratchPad");
    showThemeLine(w, 8);
}

void demoRun(TestWindow& w)
{
    start(w, "file.sampleLevels");
    pauseAt(w, 2.5);
}

void demoRecording(TestWindow& w)
{
    demoRun(w);
    TestWindow::keys("T; F; F");
}

void brokenLevel(TestWindow& w)
{
    start(w, "file.sampleLevels");
    TestWindow::keys("E");
    settle();
    auto* mine = w.window().findChild<QAbstractButton*>(nameOf(demo::Placement{demo::ObjectType::Mine}));
    TestWindow::click(mine);
    auto* level = w.window().findChild<demo::LevelView*>();
    TestWindow::click(level, level->camera().map(QPoint(516, 444)));
    settle();
    TestWindow::keys("J");
}

void repairedRoute(TestWindow& w)
{
    brokenLevel(w);
    TestWindow::keys("E; Shift+F7");
    const auto* use = w.window().currentEditor()->findChild<QAction*>("routes.use");
    const auto* stop = w.window().currentEditor()->findChild<QAction*>("routes.stop");
    if (!QTest::qWaitFor([&] { return use->isEnabled() && !stop->isEnabled(); }, 60'000)) {
        throw Failure("not-found", "No route was found for the picture.");
    }
}

} // namespace

std::span<const View> views()
{
    static constexpr auto all = std::to_array<View>({
        {"start", [](TestWindow&) {}, true},
        {"chart", chart, true},
        {"chart-sync", newSong},
        {"chart-gimmick", gimmick},
        {"chart-background", background},
        {"chart-side-by-side", sideBySide},
        {"chart-playtest", playtest},
        {"pack", pack, true},
        {"theme", theme, true},
        {"theme-lua", [](TestWindow& w) { openThemeFile(w, "BGAnimations/ScreenBase overlay.lua", 28); }},
        {"theme-animation",
         [](TestWindow& w) { openThemeFile(w, "BGAnimations/ScreenBase background/BGAnimation.ini", 8); }},
        {"theme-redirect", [](TestWindow& w) { openThemeFile(w, "Graphics/ScreenMenu picture1.redir", 1); }},
        {"theme-choices", themeChoices},
        {"theme-problem", themeProblem},
        {"theme-scratch-pad", themeScratchPad},
        {"demo", demoRun, true},
        {"demo-level", brokenLevel},
        {"demo-route", repairedRoute},
        {"demo-recording", demoRecording},
        {"demo-new-level", [](TestWindow& w) { start(w, "file.newLevel"); }},
        {"demo-no-level", [](TestWindow& w) { start(w, "file.newDemo"); }},
    });
    return all;
}

} // namespace footwork
