#include "tests/bench/measure.h"
#include "tests/editor/demo/demo_window.h"

#include <QElapsedTimer>
#include <QRandomGenerator>

using namespace footwork;
using namespace footwork::demo;

namespace {

/// The ninja roams below a ceiling, and twenty enemies above it keep looking for it.
std::string busyLevel()
{
    std::string level;
    for (int column = 0; column < 31; ++column) {
        level += "00000000100000000000000";
    }
    level += "|5^400,566!11^36,36,60,36";
    for (int index = 0; index < 100; ++index) {
        level += QString("!0^%1,%2").arg(48 + index % 25 * 28).arg(470 + index / 25 * 28).toStdString();
    }
    for (int index = 0; index < 20; ++index) {
        const QString enemy = index % 4 == 3 ? "!3^%1,108" : "!6^%1,60,2,0," + QString::number(index % 4) + ",1";
        level += enemy.arg(84 + 24 * index).toStdString();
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

void openRun(DemoWindow& w, int frames)
{
    w.open(QString("%1.txt").arg(frames), "$###" + busyLevel() + '#' + writeDemo(roaming(frames)) + '#');
    QTest::qWait(300);
    std::printf("%s\n", qUtf8Printable(w.verdict()));
}

template <class Job>
void time(const char* what, Job job)
{
    constexpr int runs = 101;
    QElapsedTimer wall;
    wall.start();
    report(what, medianMilliseconds(runs, job), "ms");
    report("  mean wall time (a 60 Hz frame is 16.67)", static_cast<double>(wall.nsecsElapsed()) / 1e6 / runs, "ms");
}

void timeLevelEdits(DemoWindow& w, const char* what)
{
    constexpr Part firstDrone{102};
    Workbench& bench = w.state().workbench;
    bench.setTool(Tool::Select);
    bench.select({{firstDrone}});
    bench.beginDrag();
    int steps = 0;
    time(what, [&] {
        const Vec by{0, cellSize * (1.0 + steps++ % 2)};
        bench.edit({}, [by](Level& level, LevelSelection& selection) { move(level, selection, by); });
        QCoreApplication::processEvents();
    });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    DemoWindow w;
    w.window().resize(1920, 1080);

    openRun(w, 3600);
    time("Edit frame 0 of 3,600, to the redrawn path", [&] { w.command("edit.left"); });

    timeLevelEdits(w, "Move a drone under a demo of 3,600, to the redrawn path");
    std::string list;
    for (int record = 0; record < 1000; ++record) {
        list += "$###" + busyLevel() + '#' + writeDemo(roaming(3600)) + "#\n";
    }
    w.open("userlevels.txt", list);
    timeLevelEdits(w, "The same in a file of 1,000 such levels");

    constexpr int tenMinutes = 600 * framesPerSecond;
    openRun(w, tenMinutes);
    QRandomGenerator random(2);
    time("Seek in a ten-minute demo, to the redrawn level",
         [&] { w.state().playhead.seek(Frame(random.bounded(tenMinutes))); });
}
