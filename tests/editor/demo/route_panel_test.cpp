#include "editor/demo/level_overlay.h"
#include "editor/demo/level_view.h"
#include "tests/editor/demo/demo_window.h"

#include <QAbstractItemView>
#include <QComboBox>

using namespace footwork;
using namespace footwork::demo;

namespace {

constexpr int patience = 120'000;

QString reportOf(DemoWindow& window)
{
    return window.find<QLabel>("routeReport")->text();
}

/// Runs right, into the mine.
std::string fatalRun()
{
    return room() + '#' + writeDemo(Inputs(200, Input().with(Key::Right))) + '#';
}

} // namespace

class RoutePanelTest : public QObject {
    Q_OBJECT

private slots:
    static void repairsARunAsANewTake()
    {
        DemoWindow window(fatalRun());
        const Inputs own = window.document().inputs();
        const int kept = window.document().lastFrame().value - framesPerSecond;
        DemoWindow::keys("End; Shift+F7");
        QTRY_VERIFY_WITH_TIMEOUT(reportOf(window).startsWith("Finished"), patience);
        DemoWindow::keys("F9");
        QCOMPARE(window.state().takes.all().size(), 1);
        QVERIFY(window.document().inputs() == own);

        DemoWindow::keys("Shift+F9");
        QVERIFY(window.verdict().contains("Finished"));
        QVERIFY(std::equal(own.begin(), own.begin() + kept, window.document().inputs().begin()));
        QVERIFY(window.state().takes.all().back().inputs == own);
        DemoWindow::keys("Ctrl+Z");
        QVERIFY(window.document().inputs() == own);
    }

    static void thePanelLeavesTheReadoutsClearOfTheLevel()
    {
        DemoWindow window(fatalRun());
        window.command("routes.panel");
        QTest::qWait(0);
        const auto* level = window.find<LevelView>("level");
        const int readouts = widthOfReadouts(*level, window.state());
        const QRect shown = level->camera().mapRect(QRectF({}, levelSize)).toRect();
        QVERIFY(readouts > 0 && shown.left() >= readouts && shown.right() <= level->width());
    }

    static void reachesAClickedSpot()
    {
        DemoWindow window(room());
        window.command("routes.pick");
        auto* level = window.find<LevelView>("level");
        DemoWindow::click(level, level->camera().map(QPoint(600, 540)));
        QVERIFY(reportOf(window).startsWith("The spot is set"));
        DemoWindow::keys("F7");
        QTRY_VERIFY_WITH_TIMEOUT(reportOf(window).startsWith("Reached"), patience);
        DemoWindow::keys("F9; Shift+F9");
        QVERIFY(within(window.document().run()->path().back().position, {600, 540}, 30));
    }

    static void aSearchThatAsksForItsSpotStartsWithTheClick()
    {
        DemoWindow window(room());
        window.command("routes.pick");
        DemoWindow::keys("Esc; Return; F7");
        QVERIFY(!window.state().trial.isOn());
        auto* level = window.find<LevelView>("level");
        DemoWindow::click(level, level->camera().map(QPoint(150, 540)));
        QTRY_VERIFY_WITH_TIMEOUT(reportOf(window).startsWith("Reached"), patience);
    }

    static void enterInAListStartsNoTrial()
    {
        DemoWindow window(room());
        DemoWindow::keys("E");
        window.command("routes.pick");
        for (const char* name : {"level.snapList", "routeGoal", "routeAim"}) {
            auto* list = window.find<QComboBox>(name);
            list->showPopup();
            QTest::keyClick(list->view(), Qt::Key_Return);
            QVERIFY(!list->view()->isVisible());
            QVERIFY2(!window.state().trial.isOn(), name);
        }
    }

    static void aTrialDoesNotMoveWhereASearchStarts()
    {
        const Inputs own(50);
        DemoWindow window(room() + '#' + writeDemo(own) + '#');
        window.state().playhead.seek(Frame(35));
        DemoWindow::keys("Return; Shift+F7");
        QTRY_VERIFY_WITH_TIMEOUT(reportOf(window).startsWith("Finished"), patience);
        DemoWindow::keys("F9; Shift+F9");
        QVERIFY(std::equal(own.begin(), own.begin() + 36, window.document().inputs().begin()));
    }

    static void aShorterResultIsShownFromItsStart()
    {
        DemoWindow window(room() + '#' + writeDemo(Inputs(2000)) + '#');
        DemoWindow::keys("End; F7");
        QTRY_VERIFY_WITH_TIMEOUT(reportOf(window).startsWith("Finished"), patience);
        DemoWindow::keys("F9; Shift+F9");
        QCOMPARE(window.state().playhead.frame(), Frame(0));
    }

    static void aTrialsFrameIsNeverPastItsLength()
    {
        DemoWindow window(room());
        const Editor* editor = window.window().currentEditor();
        QString shown;
        const QObject listener;
        connect(editor, &Editor::statusChanged, &listener, [&] { shown = editor->status().front(); });
        DemoWindow::keys("Return");
        window.passFrames(10);
        QVERIFY(window.state().playhead.frame() > Frame(0));
        QCOMPARE(shown, QString("Frame %1 of %1").arg(window.state().playhead.frame().value));
    }

    static void takesOfOneNameAreNumbered()
    {
        DemoWindow window(room());
        for (const std::size_t length : {1U, 2U, 3U}) {
            window.state().takes.keep(Inputs(length), "Route");
        }
        QCOMPARE(window.state().takes.all().front().name, "Route");
        QCOMPARE(window.state().takes.all().back().name, "Route (3)");
    }

    static void improvesASlowRun()
    {
        Inputs slow(60);
        slow.resize(200, Input().with(Key::Right));
        DemoWindow window(airTiles() + "|5^60,566!11^300,564,130,570#" + writeDemo(slow) + '#');
        DemoWindow::keys("F8");
        QTRY_VERIFY_WITH_TIMEOUT(reportOf(window).contains("The demo took"), patience);
        DemoWindow::keys("F9");
        QVERIFY(std::ssize(window.state().takes.all().at(0).inputs) < window.document().lastFrame().value);
    }

    static void keepsNothingWhenNothingIsFoundOrTheLevelChanges()
    {
        const std::string tiles = airTiles();
        DemoWindow window(tiles + "|5^60,566!11^300,564,-50,-50");
        DemoWindow::keys("F7; F9");
        QVERIFY(reportOf(window).startsWith("No route was found"));
        DemoWindow::keys("F7");
        window.document().setLevelText(tiles + "|5^60,566", "Edit");
        QVERIFY(reportOf(window).contains("level has changed"));
        DemoWindow::keys("F7");
        QTRY_VERIFY_WITH_TIMEOUT(reportOf(window).contains("no exit"), patience);
        QVERIFY(window.state().takes.all().empty());
    }
};

QTEST_MAIN(RoutePanelTest)
#include "route_panel_test.moc"
