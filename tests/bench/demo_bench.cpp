// Times N's simulation, and editing levels and demos in the window and on the command line. With a folder, the
// simulation is timed on the runs in it.

#include "core/demo/edits/parts.h"
#include "editor/demo/level_view.h"
#include "tests/bench/recorded_runs.h"
#include "tests/bench/window_work.h"
#include "tests/editor/demo/demo_window.h"

#include <QLineEdit>
#include <QListView>
#include <QRandomGenerator>

using namespace footwork;
using namespace footwork::bench;
using namespace footwork::demo;

namespace {

constexpr Baseline pythonEngine{1e3 / 69'000, 150}; ///< nv14_TAS's, for a frame.
constexpr Baseline oneFrame{1000.0 / 60};
constexpr int tenMinutes = 600 * framesPerSecond;

/// The ninja roams below a ceiling, and the enemies above it keep looking for it.
std::string busyLevel(int enemies = 20, int gold = 100)
{
    std::string level = QByteArray("00000000100000000000000").repeated(31).toStdString() + "|5^400,566!11^36,36,60,36";
    for (int index = 0; index < gold; ++index) {
        level += QString("!0^%1,%2").arg(48 + index % 25 * 28).arg(554 - index / 25 % 11 * 28).toStdString();
    }
    for (int index = 0; index < enemies; ++index) {
        const QString enemy = index % 4 == 3 ? "!3^%1,108" : "!6^%1,60,2,0," + QString::number(index % 4) + ",1";
        level += enemy.arg(84 + 24 * (index % 25)).toStdString();
    }
    return level;
}

Inputs roaming(int frames)
{
    QRandomGenerator random(1);
    Inputs inputs;
    while (std::ssize(inputs) < frames) {
        const Input steering = Input().with(random.bounded(2) == 0 ? Key::Left : Key::Right);
        inputs.insert(inputs.end(), 12, steering.with(Key::Jump));
        inputs.insert(inputs.end(), 60, steering);
    }
    inputs.resize(static_cast<std::size_t>(frames));
    keepTriggersInStep(inputs, {Frame(0), Frame(frames)});
    return inputs;
}

std::string recordOf(const std::string& level, int frames)
{
    return "$###" + level + '#' + writeDemo(roaming(frames)) + '#';
}

/// A fifth of them have a demo of fifteen seconds, with which the longest list is within the limit of size.
std::string levelList(int levels)
{
    const std::string level = busyLevel(8, 12);
    const std::string demo = writeDemo(roaming(600)) + '#';
    std::string list = std::string(listMarker) + '\n';
    for (int index = 0; index < levels; ++index) {
        list += QString("$Level %1#Author %2##").arg(index).arg(index % 97).toStdString() + level;
        list += QString("!0^%1,%2#").arg(30 + index % 700).arg(300 + index / 700).toStdString();
        list += (index % 5 == 0 ? demo : "") + '\n';
    }
    return list;
}

void addSimulation(const QStringList& folders)
{
    Suite::add("Simulate recorded runs", [folders](Case& c) {
        std::vector<std::pair<State, Inputs>> runs;
        std::vector<std::size_t> sizes;
        double frames = 0;
        for (const RecordedRun& run : recordedRuns(folders)) {
            const State end = play(runs.emplace_back(State(run.level), run.inputs).first, run.inputs);
            frames += end.verdict().frame.value + 1;
            sizes.push_back(end.bytes());
        }
        c.per(frames, "frame").time([&] {
            for (const auto& [start, inputs] : runs) {
                play(start, inputs);
            }
        });
        c.compare(pythonEngine);
        std::ranges::sort(sizes);
        c.note(QString("%1 runs; a snapshot has %2 bytes, and %3 at most")
                   .arg(runs.size())
                   .arg(sizes[sizes.size() / 2])
                   .arg(sizes.back()));
    });
}

using Add = std::function<void(const QString& name, const Suite::Work& work)>;

Add adderFor(DemoWindow& w, const MadeFile& file, const QString& prefix)
{
    return [&w, &file, prefix](const QString& name, const Suite::Work& work) {
        Suite::add(prefix + name, file.sizes, [&, work](Case& c) {
            showTab(w, file.path(c.size()));
            waitUntil([&] { return !w.document().isReplaying(); });
            work(c);
            w.state().stopPlaying();
            w.state().workbench.setOn(false);
            w.state().selection.set({});
            w.state().playhead.seek(Frame(0));
            undoAll(w);
        });
    };
}

/// Until the whole run is drawn.
void timeKeys(Case& c, DemoWindow& w, const char* keys, const char* resetKeys = "Ctrl+Z")
{
    const auto press = [&](const char* sequence) {
        DemoWindow::keys(sequence);
        waitUntil([&] { return !w.document().isReplaying(); });
    };
    c.timeWindow([&] { press(keys); }, [&] { press(resetKeys); });
}

void addCommonWork(DemoWindow& w, const MadeFile& file, const Add& add)
{
    add("open", [&](Case& c) {
        closeTab(w);
        c.timeWindow([&] { w.window().open(file.path(c.size())); }, [&] { closeTab(w); });
        showTab(w, file.path(c.size()));
    });
    add("edit frame 0", [&](Case& c) {
        timeKeys(c, w, "1");
        c.compare(oneFrame, Scale::Typical);
    });
    add("drag a drone", [&](Case& c) {
        DemoWindow::keys("V");
        repaint();
        auto* view = w.find<LevelView>("level");
        const auto at = [&](double y) { return view->camera().map(QPointF(84, y)).toPoint(); };
        timeDrag(c, view, at(60), {at(132), at(156)});
    });
}

/// Comes last, since it leaves the views zoomed and the tools changed.
void addEveryAction(DemoWindow& w, const Add& add)
{
    add("every action", [&](Case& c) {
        timeEveryAction(c, w, [&] {
            w.state().stopPlaying();
            w.state().workbench.setOn(false);
            w.state().selection.set({Frame(0), w.document().length()});
            QApplication::clipboard()->setText("7:1|0");
        });
    });
}

void addDemoWork(DemoWindow& w, const MadeFile& file)
{
    const Add add = adderFor(w, file, "Demo, by frames: ");
    addCommonWork(w, file, add);
    add("seek", [&](Case& c) {
        QRandomGenerator random(2);
        c.timeWindow([&] { w.state().playhead.seek(Frame(random.bounded(c.size()))); });
        c.compare(oneFrame);
    });
    add("paint in the roll", [&](Case& c) {
        DemoWindow::keys("Home");
        timeDrag(c, w.roll().viewport(), w.cell(Key::Jump, 20), {w.cell(Key::Jump, 30), w.cell(Key::Jump, 40)});
    });
    add("record a frame at the end", [&](Case& c) {
        DemoWindow::keys("End; T");
        c.timeWindow([] { DemoWindow::keys("F"); });
    });
    add("paste all, inserting", [&](Case& c) {
        DemoWindow::keys("Ctrl+A; Ctrl+C; Home");
        timeKeys(c, w, "Ctrl+Shift+V");
    });
    add("undo deleting all", [&](Case& c) {
        DemoWindow::keys("Ctrl+A; Del");
        timeKeys(c, w, "Ctrl+Z", "Ctrl+A; Del");
    });
    add("type in the string", [&](Case& c) {
        w.find<QWidget>("demoString")->setFocus();
        DemoWindow::keys("Ctrl+End");
        timeKeys(c, w, "1", "Backspace");
    });
    add("show five takes as ghosts", [&](Case& c) {
        Takes& takes = w.state().takes;
        for (int take = 0; take < 5; ++take) {
            takes.keep(roaming(c.size() - take));
        }
        const auto show = [&](bool isGhost) {
            for (std::size_t take = 0; take < takes.all().size(); ++take) {
                takes.setGhost(take, isGhost);
            }
        };
        c.timeWindow([&] { show(true); }, [&] { show(false); });
        while (!takes.all().empty()) {
            takes.remove(0);
        }
    });
    add("zoom the roll right out", [&](Case& c) {
        c.timeWindow([&] { DemoWindow::wheel(w.roll().viewport(), -40, Qt::ControlModifier); },
                     [&] { DemoWindow::wheel(w.roll().viewport(), 26, Qt::ControlModifier); });
    });
    addEveryAction(w, add);
}

void addListWork(DemoWindow& w, const MadeFile& file)
{
    const Add add = adderFor(w, file, "List, by levels: ");
    addCommonWork(w, file, add);
    add("page down to another level", [&](Case& c) {
        auto* list = w.find<QListView>("levelList");
        c.atMost(10).timeWindow([&] { QTest::keyClick(list, Qt::Key_PageDown); });
        w.document().chooseRecord(0);
    });
    add("search for a digit, and clear it", [&](Case& c) {
        DemoWindow::keys("Ctrl+F");
        c.timeWindow([] { DemoWindow::keys("7; Backspace"); });
    });
    add("edit and save", [&](Case& c) { timeKeys(c, w, "1; Ctrl+S", "Ctrl+Z; Ctrl+S"); });
    add("switch to its tab", [&](Case& c) {
        const auto leave = [&] { showTab(w, file.path(1)); };
        leave();
        c.timeWindow([&] { w.window().open(file.path(c.size())); }, leave);
        showTab(w, file.path(c.size()));
    });
    addEveryAction(w, add);
}

void addLevelWork(DemoWindow& w, const MadeFile& file)
{
    const Add add = adderFor(w, file, "Level, by objects: ");
    addCommonWork(w, file, add);
    add("paint tiles", [&](Case& c) {
        DemoWindow::keys("B");
        repaint();
        auto* view = w.find<LevelView>("level");
        const auto at = [&](double x) { return view->camera().map(QPointF(x, 180)).toPoint(); };
        timeDrag(c, view, at(100), {at(200), at(300)});
    });
    add("select all and mirror", [&](Case& c) {
        DemoWindow::keys("V");
        timeKeys(c, w, "Ctrl+A; M");
    });
    addEveryAction(w, add);
}

void addCommands(const MadeFile& run, const MadeFile& list)
{
    const auto add = [](const MadeFile& file, const QString& name, const QStringList& arguments) {
        Suite::add("demo " + name, file.sizes, [&file, arguments](Case& c) {
            c.timeCall({QStringList("demo") + arguments + QStringList(file.path(c.size()))});
        });
    };
    for (const char* command : {"decode", "verify", "trace"}) {
        add(run, QString("%1, by frames").arg(command), {command});
    }
    add(run, "render, by frames", {"render", "--out", run.folder + "/run.png"});
    add(list, "verify --record, by levels", {"verify", "--record", "5"});
    add(list, "verify --all, by levels", {"verify", "--all"});
    Suite::add("demo encode, by frames", run.sizes, [&](Case& c) {
        const MadeFile keys{run.folder, "keys.txt", {}, [](int frames) { return writeFrameLines(roaming(frames)); }};
        c.timeCall({{"demo", "encode", keys.path(c.size())}});
    });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const Suite suite(argc, argv);
    DemoWindow w;
    w.window().resize(1920, 1080);
    const QString folder = w.path("levels");
    const MadeFile run{folder, "run.txt", {3600, tenMinutes}, [](int frames) { return recordOf(busyLevel(), frames); }};
    const MadeFile list{folder, "userlevels.txt", {100, 10'000}, levelList};
    const MadeFile level{folder, "level.txt", {120, 1990}, [](int objects) {
                             return recordOf(busyLevel(objects / 10, objects * 9 / 10), 3600);
                         }};
    addSimulation(suite.arguments());
    addDemoWork(w, run);
    addListWork(w, list);
    addLevelWork(w, level);
    addCommands(run, list);
    return Suite::run();
}
