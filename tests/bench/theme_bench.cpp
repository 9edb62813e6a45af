// Times editing a theme, in the window and on the command line. With a folder, it also uses the themes in it. Nothing
// in them is saved.

#include "tests/bench/theme_screens.h"
#include "tests/bench/window_work.h"
#include "tests/editor/theme/theme_window.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>

using namespace footwork;
using namespace footwork::bench;
using namespace footwork::theme;

namespace {

// StepMania 5.1: reloading the metrics and the screen with Simply Love, and starting.
constexpr Baseline reloading{67, 4};
constexpr Baseline starting{920, 4};

/// Thirty lines a screen, which fall back on one another.
std::string madeTheme(int lines)
{
    QByteArray text = "[Global]\nIsBaseTheme=1\n";
    for (int group = 0; group < lines / 30; ++group) {
        text += QString("[Screen%1]\nFallback=\"%2\"\n")
                    .arg(group)
                    .arg(group == 0 ? "Global" : "Screen" + QString::number(group / 4))
                    .toUtf8();
        for (int element = 0; element < 7; ++element) {
            text += QString("Part%1X=SCREEN_CENTER_X+%2\nPart%1Y=SCREEN_CENTER_Y\n"
                            "Part%1OnCommand=addx,-%3;diffusealpha,0;decelerate,0.5;addx,%3;diffusealpha,1\n"
                            "Part%1OffCommand=linear,0.25;zoom,0\n")
                        .arg(element)
                        .arg(element * 80 - 240)
                        .arg(group + element)
                        .toUtf8();
        }
    }
    return text.toStdString();
}

/// A huge change is shown in slices.
void awaitText(ThemeWindow& w)
{
    waitUntil([code = w.code()] { return !code->isCatchingUp(); });
}

/// Puts the cursor at the end of the last entrance with a step in the file's first half, and shows the scene's end.
void showEntrance(ThemeWindow& w)
{
    const MetricsFile& file = w.state().document.file();
    int line = 1;
    for (const Metric& metric : std::span(file.metrics()).first(file.metrics().size() / 2)) {
        const QByteArrayView value(metric.value);
        if (metric.name.ends_with("OnCommand") && (value.contains("rate,") || value.contains("linear,"))) {
            line = file.lineOf(metric.line.end);
        }
    }
    awaitText(w);
    w.editor().showLine(line);
    awaitScene(w);
    w.state().playhead.parkAt(Seconds(60));
}

/// The review starts after a pause in typing.
void awaitReview(ThemeWindow& w)
{
    waitUntil([&] { return w.state().document.isReviewed(); });
}

void press(ThemeWindow& w, const char* keys)
{
    ThemeWindow::keys(keys);
    awaitText(w);
}

void undoEdits(ThemeWindow& w)
{
    undoAll(w);
    awaitText(w);
}

void timeKeys(Case& c, ThemeWindow& w, const char* keys)
{
    c.timeWindow([&] { press(w, keys); }, [&] { undoEdits(w); });
}

void timeKeystroke(Case& c, ThemeWindow& w)
{
    w.code()->insertPlainText(";addx,1");
    c.timeWindow(
        [&] {
            QTest::keyClick(w.code(), '5');
            awaitScene(w);
            const std::shared_ptr<const Recording>& shown = w.state().rehearsal.recording();
            if (!shown || shown->text != w.state().document.theme()) {
                throw std::runtime_error("The keystroke gave no new frame.");
            }
        },
        [] { ThemeWindow::keys("Backspace"); });
}

void timeOpening(Case& c, ThemeWindow& w, const QString& path)
{
    showTab(w, path);
    closeTab(w);
    c.timeWindow(
        [&] {
            w.window().open(path);
            awaitText(w);
            awaitScene(w);
        },
        [&] { closeTab(w); });
}

void addWindowWork(ThemeWindow& w, const MadeFile& file)
{
    const auto add = [&](const QString& name, const Suite::Work& work) {
        Suite::add("Theme: " + name, file.sizes, [&, work](Case& c) {
            showTab(w, file.path(c.size()));
            showEntrance(w);
            sizePreview(w);
            awaitReview(w);
            work(c);
            ThemeWindow::keys("Esc; Esc");
            undoEdits(w);
        });
    };
    Suite::add("Theme: open, by lines", file.sizes, [&](Case& c) {
        timeOpening(c, w, file.path(c.size()));
        c.compare(starting, Scale::Typical);
    });
    add("keystroke to new frame", [&](Case& c) {
        timeKeystroke(c, w);
        c.compare(reloading, Scale::Typical);
    });
    add("new line, until it is reviewed", [&](Case& c) {
        c.timeWindow([&] {
            ThemeWindow::keys("Return");
            awaitReview(w);
        });
    });
    add("select all and copy",
        [&](Case& c) { c.timeWindow([] { ThemeWindow::keys("Ctrl+A; Ctrl+C"); }, [&] { showEntrance(w); }); });
    add("select all and delete", [&](Case& c) { timeKeys(c, w, "Ctrl+A; Del"); });
    add("undo that", [&](Case& c) {
        press(w, "Ctrl+A; Del");
        c.timeWindow([&] { press(w, "Ctrl+Z"); }, [&] { press(w, "Ctrl+A; Del"); });
    });
    add("paste as much again", [&](Case& c) {
        QApplication::clipboard()->setText(w.code()->text());
        timeKeys(c, w, "Ctrl+V");
    });
    add("find a letter", [&](Case& c) {
        ThemeWindow::keys("Ctrl+F; Del");
        c.timeWindow([] { ThemeWindow::type("e"); }, [] { ThemeWindow::keys("Backspace"); });
    });
    add("replace in every fourth line", [&](Case& c) {
        ThemeWindow::keys("Ctrl+H");
        ThemeWindow::type("linear");
        w.editor().findChild<QLineEdit*>("replacement")->setText("spring");
        c.timeWindow(
            [&] {
                QTest::mouseClick(w.editor().findChild<QPushButton*>("replaceAll"), Qt::LeftButton);
                awaitText(w);
            },
            [&] { undoEdits(w); });
    });
    add("complete a command", [&](Case& c) {
        w.code()->insertPlainText(";");
        c.timeWindow([] { ThemeWindow::keys("Ctrl+Space"); }, [] { ThemeWindow::keys("Esc"); });
    });
    add("filter the outline", [&](Case& c) {
        ThemeWindow::keys("Ctrl+G");
        c.timeWindow([] {
            ThemeWindow::type("a");
            ThemeWindow::keys("Backspace");
        });
    });
    add("page down to another screen", [&](Case& c) {
        c.atMost(20).timeWindow([&] {
            ThemeWindow::keys("PgDown");
            awaitScene(w);
        });
    });
    add("drag an actor", [&](Case& c) {
        const QPoint from = w.grips().anchor.toPoint();
        timeDrag(c, w.view(), from, {from + QPoint(30, 30), from + QPoint(50, 60)}, [&] { awaitScene(w); });
    });
    add("scrub", [&](Case& c) {
        const QPoint ruler(w.timeline()->width() * 3 / 4, 4);
        timeDrag(c, w.timeline(), ruler, {ruler - QPoint(100, 0), ruler - QPoint(200, 0)});
        c.compare(reloading, Scale::Typical);
    });
    add("type and save", [&](Case& c) {
        c.timeWindow([] { ThemeWindow::keys("1; Ctrl+S"); }, [] { ThemeWindow::keys("Ctrl+Z; Ctrl+S"); });
    });
    add("switch to its tab", [&](Case& c) {
        const auto leave = [&] { showTab(w, file.path(30)); };
        leave();
        c.timeWindow([&] { w.window().open(file.path(c.size())); }, leave);
        showTab(w, file.path(c.size()));
    });
    add("every action", [&](Case& c) {
        timeEveryAction(c, w, [&] {
            w.state().document.dialect() == Dialect::Sm5 ? w.code()->setFocus() : w.command("theme.sm5");
        });
    });
}

void addRealWork(ThemeWindow& w, const QString& path)
{
    const QString name = "Theme " + path.section('/', -3, -2) + ": ";
    Suite::add(name + "open", [&w, path](Case& c) {
        timeOpening(c, w, path);
        c.compare(starting);
    });
    Suite::add(name + "keystroke to new frame", [&w, path](Case& c) {
        showTab(w, path);
        showEntrance(w);
        sizePreview(w);
        timeKeystroke(c, w);
        c.compare(reloading);
        closeTab(w);
    });
    Suite::add(name + "theme check", [path](Case& c) {
        c.timeCall({{"theme", "check", QFileInfo(path).path()}, 1});
        c.compare({starting.value, 10});
    });
}

void addCommands(const MadeFile& file)
{
    const auto add = [&](const QString& name, const std::function<QStringList(const QString& path)>& arguments) {
        Suite::add("theme " + name, file.sizes, [&file, name, arguments](Case& c) {
            c.timeCall({QStringList{"theme", name} + arguments(file.path(c.size())), 1});
        });
    };
    const auto folderOf = [](const QString& path) { return QFileInfo(path).path(); };
    add("get", [=](const QString& path) { return QStringList{folderOf(path), "Screen99", "Part3X"}; });
    add("check", [=](const QString& path) { return QStringList{folderOf(path)}; });
    add("merge", [=](const QString& path) { return QStringList{folderOf(path)}; });
    add("render", [=](const QString& path) {
        return QStringList{folderOf(path), "--screen", "Screen99", "--out", path + ".png"};
    });
    Suite::add("theme set", file.sizes, [&](Case& c) {
        const QString copy = file.folder + "/set.ini";
        const auto renew = [&] { writeFile(copy, readFile(file.path(c.size()))); };
        renew();
        c.timeCall({{"theme", "set", copy, "Screen99", "New", "1"}}, renew);
    });
    // A string of commands is an argument, which Linux keeps under 128 kB.
    const Sizes commands{4, 1000};
    Suite::add("theme eval, by commands", commands, [](Case& c) {
        c.timeCall({{"theme", "eval", "--dialect", "sm5", "--at", "0,0.5",
                     "linear,1" + QString(";addx,1").repeated(c.size())}});
    });
    Suite::add("theme rewrite, by commands", commands, [](Case& c) {
        c.timeCall({{"theme", "rewrite", "--from", "sm39", "--to", "sm5", QString("hidden,0;").repeated(c.size())}});
    });
    Suite::add("theme commands", [](Case& c) { c.timeCall({{"theme", "commands"}}); });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const Suite suite(argc, argv);
    ThemeWindow w;
    const MadeFile file{w.path("themes"), "metrics.ini", {5000, 50'000}, madeTheme};
    addWindowWork(w, file);
    Suite::add("Theme: one idle second", [&](Case& c) {
        showTab(w, file.path(file.sizes.typical));
        showEntrance(w);
        awaitReview(w);
        w.code()->clearFocus(); // Its cursor blinks.
        const auto rest = [] {
            QEventLoop idle;
            QTimer::singleShot(1000, &idle, &QEventLoop::quit);
            idle.exec();
        };
        rest(); // The last repaint, and what waits for a pause.
        c.atMost(3).time(rest);
    });
    const QStringList themes = suite.realFiles({"metrics.ini"});
    for (const QString& path : themes.filter("/_fallback/")) {
        addRealWork(w, path);
    }
    addScreenWork(w, themes);
    addCommands(file);
    return Suite::run();
}
