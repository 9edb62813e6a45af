#include "editor/chart/game/game_view.h"
#include "tests/bench/bench_window.h"
#include "tests/bench/stream_song.h"

#include <QDialog>
#include <QPointer>

#include <ctime>
#include <ranges>

// The baselines are SMEditor 2.0.1's figures for the same work. The large input is the marathon.
using namespace footwork;

namespace {

constexpr bench::Sizes noteCounts{766, 100'000};

QByteArray plainStream(int notes)
{
    return streamOf(notes, "music.ogg");
}

/// Every lane is full, and every other scroll runs backwards.
QByteArray crowdedStream(int notes)
{
    const auto lane = [notes](const char* tag, int place, const QByteArrayList& values) {
        return laneOf(tag, notes, place, [&](int index) { return values[index % values.size()]; });
    };
    return streamOf(notes, "music.ogg",
                    lane("SCROLLS", 2, {"0.1", "-0.1"}) + lane("WARPS", 4, {"0.25"}) + lane("FAKES", 2, {"0.25"}) +
                        lane("DELAYS", 3, {"0.01"}) + lane("COMBOS", 0, {"1", "2"}) +
                        lane("TICKCOUNTS", 0, {"2", "4"}) + lane("TIMESIGNATURES", 0, {"5=4", "10=8"}) +
                        lane("LABELS", 0, {"Verse", "Chorus"}) + lane("BGCHANGES", 0, {"a.png", "b.png"}));
}

/// Thousands of tails without heads, unknown notes and negative stops.
QByteArray faultyStream(int notes)
{
    return plainStream(notes).replace("1000\n0001", "3000\n000X").replace("=0.02", "=-0.02");
}

void openWithMusic(BenchWindow& w, const QByteArray& text)
{
    writeFile(w.path("music.ogg"), readFile(":/samples/first-steps/first-steps.ogg"));
    w.openAndSettle(text);
}

/// Work that is done with keys and commands, as BenchWindow::perform takes them.
struct Script {
    const char* name;
    const char* before;
    const char* timed;
    const char* after = "";
    QByteArray (*song)(int notes) = plainStream;
    std::optional<bench::Baseline> baseline;
};

/// The review that follows an edit would otherwise be charged to whatever is timed next, if that takes long enough.
void performAndAwaitReview(BenchWindow& w, const char* steps)
{
    bool isReviewed = true;
    const QObject listener;
    QObject::connect(&w.document().history(), &QUndoStack::indexChanged, &listener, [&] { isReviewed = false; });
    QObject::connect(&w.document(), &Document::problemsChanged, &listener, [&] { isReviewed = true; });
    w.perform(steps);
    bench::waitUntil([&] { return isReviewed; });
}

void addScript(const Script& script)
{
    bench::Suite::add(script.name, noteCounts, [script](bench::Case& c) {
        BenchWindow w;
        openWithMusic(w, script.song(c.size()));
        performAndAwaitReview(w, script.before);
        QString refusal;
        QObject::connect(&w.document(), &ChartDocument::refused,
                         [&](const Diagnostic& cause) { refusal = cause.message; });
        c.timeWindow(w.performing(script.timed), w.performing(script.after));
        if (!refusal.isEmpty()) {
            throw std::runtime_error(refusal.toStdString());
        }
        if (script.baseline) {
            c.compare(*script.baseline);
        }
    });
}

void addScripts()
{
    using bench::Baseline;
    const std::vector<Script> scripts{
        {"Place a note at the end", "End; PgUp", "1", "Up", plainStream, Baseline{154, 40}},
        {"Insert a BPM change", "PgDown; Right; Right; Right; Down", "Ctrl+B", "Return; Down; Down", plainStream,
         Baseline{640, 100}},
        {"Scroll one frame", "", "Down", "", plainStream, Baseline{8, 3}},
        {"Scroll one frame of full lanes and negative scrolls", "", "Down", "", crowdedStream},
        {"Scroll one frame of them with the whole song in view", "Ctrl+9", "Down", "", crowdedStream},
        {"Scroll one frame with two charts at the side", "Ctrl+D; Ctrl+D; V", "Down", "", plainStream, Baseline{10, 2}},
        {"Select all and copy", "", "Ctrl+Shift+A; Ctrl+C", "Esc"},
        {"Paste all", "Ctrl+Shift+A; Ctrl+C; Esc; Down", "Ctrl+V", "Esc; Ctrl+Z"},
        {"Paste all by time", "Ctrl+A; Ctrl+C; Esc; Down", "Ctrl+Alt+V", "Esc; Ctrl+Z"},
        {"Undo pasting all", "Ctrl+Shift+A; Ctrl+C; Esc; Down; Ctrl+V", "Ctrl+Z", "Ctrl+Y"},
        {"Redo it", "Ctrl+Shift+A; Ctrl+C; Esc; Down; Ctrl+V; Ctrl+Z", "Ctrl+Y", "Ctrl+Z"},
        {"Mirror a bar", "Tab; PgDown; Tab", "Y"},
        {"Mirror all", "Ctrl+A", "Y", "Ctrl+Z; Ctrl+A"},
        {"Set the foot of every note", "Ctrl+A", "feet.left", "Ctrl+Z"},
        {"Stutter all", "Ctrl+A", "gimmicks.stutter", "Ctrl+Z; Ctrl+A"},
        {"Insert a beat at the start", "Down", "Ins", "Ctrl+Z"},
        {"Save after an edit", "1", "Ctrl+S", "Down; 1"},
        {"Switch charts", "Ctrl+D", "F6"},
        {"Switch tabs", "file.sample; Ctrl+Tab", "Ctrl+Tab"},
        {"Place a note with Stats open", "panel.stats; panel.stats", "1", "Down"},
        {"Compare with the saved file", "Ctrl+A; Y; Esc", "file.compareSaved"},
        {"Start a playtest", "", "P", "Esc"},
    };
    std::ranges::for_each(scripts, addScript);
}

void timeOpening(bench::Case& c, BenchWindow& w, const QString& path)
{
    // The first time starts OpenGL, which the preview leaves until it is painted again.
    w.window().open(path);
    bench::settle();
    w.editor().gameView().grab();
    w.editor().gameView().grab();
    w.closeTab();
    c.timeWindow([&] { w.window().open(path); }, [&] { w.closeTab(); });
}

void addOpening(const bench::Suite& suite)
{
    const auto add = [](const char* name, QByteArray (*song)(int)) {
        bench::Suite::add(name, noteCounts, [song](bench::Case& c) {
            BenchWindow w;
            writeFile(w.path("song.ssc"), song(c.size()).toStdString());
            timeOpening(c, w, w.path("song.ssc"));
            if (song == plainStream) {
                c.compare({170, 4}, bench::Scale::Typical);
                c.compare({1600, 15});
            }
        });
    };
    add("Open a chart, to the first frame", plainStream);
    add("Open one with every lane full", crowdedStream);
    if (QStringList files = suite.realFiles({"*.sm", "*.ssc"}); !files.isEmpty()) {
        std::ranges::sort(files, {}, [](const QString& file) { return QFileInfo(file).size(); });
        bench::Suite::add("Open the real song of median size", [file = files[files.size() / 2]](bench::Case& c) {
            BenchWindow w;
            timeOpening(c, w, file);
            c.compare({170, 4});
        });
    }
}

void addProblems()
{
    bench::Suite::add(
        "Place a note among thousands of problems, until they are listed", noteCounts, [](bench::Case& c) {
            BenchWindow w;
            openWithMusic(w, faultyStream(c.size()));
            bool isListed = false;
            const QObject listener;
            QObject::connect(&w.document(), &Document::problemsChanged, &listener, [&] { isListed = true; });
            c.atMost(1).timeWindow([&] {
                w.perform("2");
                isListed = false;
                bench::waitUntil([&] { return isListed; });
            });
        });
}

/// The editor as a process of its own, until it has rested for a while.
bench::Cost costOfStarting(const BenchWindow& w, const QStringList& files)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", w.path("config"));
    environment.insert("XDG_DATA_HOME", w.path("data"));
    QProcess editor;
    editor.setProcessEnvironment(environment);
    editor.start(bench::programPath("footwork"), files);
    clockid_t clock{};
    clock_getcpuclockid(static_cast<pid_t>(editor.processId()), &clock);
    for (double before = -1, now = 0; now - before > 0.5;) {
        QThread::msleep(400);
        timespec time{};
        clock_gettime(clock, &time);
        before = std::exchange(now, static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6);
    }
    QFile times(QString("/proc/%1/schedstat").arg(editor.processId()));
    if (!times.open(QIODevice::ReadOnly)) {
        throw std::runtime_error("The editor did not start.");
    }
    const bench::Cost cost{.cpu = times.readAll().split(' ').front().toDouble() / 1e6,
                           .megabytes = bench::peakMegabytes(editor.processId())};
    editor.kill();
    editor.waitForFinished();
    return cost;
}

void addStarting()
{
    bench::Suite::add("Start the editor: its main thread", [](bench::Case& c) {
        const BenchWindow w;
        c.record([&] { return costOfStarting(w, {}); });
        c.compare({490, 3});
    });
    bench::Suite::add("Start it on a song with three minutes of music", noteCounts, [](bench::Case& c) {
        const BenchWindow w;
        w.makeMusic("music.flac", 180);
        writeFile(w.path("song.ssc"), streamOf(c.size(), "music.flac").toStdString());
        c.record([&] { return costOfStarting(w, {w.path("song.ssc")}); });
        c.compare({364, 2, &bench::Cost::megabytes}, bench::Scale::Typical);
        c.compare({560, 2, &bench::Cost::megabytes});
    });
}

/// With everything selected. Afterwards all is as it was.
bench::Cost costOfCommand(BenchWindow& w, QAction& action)
{
    ChartState& state = w.state();
    const bool wasChecked = action.isChecked();
    bench::Cost cost;
    bench::BlockWatch blocks;
    action.trigger();
    bench::repaint();
    bench::settle();
    blocks.addTo(cost);
    if (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    w.editor().transport().pause();
    w.timeline()->setFocus();
    state.document.history().setIndex(0);
    if (action.isChecked() != wasChecked) {
        action.trigger();
    }
    state.sync.audition.discard();
    state.document.showChart(0);
    state.cursor.setSnap(Snap(16));
    state.cursor.moveTo(Beat(8));
    state.selection.clear();
    state.selection.selectWithSegments();
    bench::settle();
    return cost;
}

/// So that no command goes untimed. Dialogs are declined, and the commands that leave the song are passed over.
void sweepCommands(bench::Case& c, const QByteArray& text)
{
    BenchWindow w;
    openWithMusic(w, text);
    w.perform("Ctrl+Shift+A");
    QTimer decliner;
    decliner.callOnTimeout([] {
        if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->reject();
        }
    });
    decliner.start(std::chrono::milliseconds(10));
    std::vector<std::pair<bench::Cost, QString>> costs;
    const auto sweep = [&] {
        static const QRegularExpression passedOver(R"(^song\.(next|previous|openPack)$|^[^.]*$)");
        const QList<QAction*> found = w.editor().findChildren<QAction*>();
        for (const QPointer<QAction>& action : QList<QPointer<QAction>>(found.begin(), found.end())) {
            if (action && action->isEnabled() && !action->objectName().contains(passedOver)) {
                const QString id = action->objectName();
                costs.emplace_back(costOfCommand(w, *action), id);
            }
        }
        std::ranges::sort(costs, std::greater(), [](const auto& entry) { return entry.first.blockCpu; });
        bench::Cost worst = costs.front().first;
        worst.cpu = worst.blockCpu;
        return worst;
    };
    c.atMost(1).record(sweep);
    c.note(QString("%1 commands").arg(costs.size()));
    for (const auto& [cost, id] : costs | std::views::take(6)) {
        c.note(QString("%1 %2").arg(id).arg(qRound(cost.blockCpu)));
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const bench::Suite suite(argc, argv);
    addStarting();
    addOpening(suite);
    addScripts();
    addProblems();
    bench::Suite::add("The slowest of all commands, on the whole marathon",
                      [](bench::Case& c) { sweepCommands(c, plainStream(noteCounts.large)); });
    bench::Suite::add("The same with every lane full",
                      [](bench::Case& c) { sweepCommands(c, crowdedStream(noteCounts.large)); });
    return bench::Suite::run();
}
