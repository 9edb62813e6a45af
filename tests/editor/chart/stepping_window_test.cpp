#include "core/chart/analysis/foot_overrides.h"
#include "editor/chart/play/play_session.h"
#include "editor/chart/side/side_charts.h"
#include "editor/shell/keys/key_editor.h"
#include "editor/shell/keys/presets.h"
#include "tests/editor/chart/chart_window.h"
#include "tests/support/virtual_pad.h"

#include <QClipboard>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTreeWidget>

using namespace footwork;

namespace {

constexpr const char* stairs = "1000\n0100\n0010\n0001\n";

KeyMap& keyMapOf(TestWindow& w)
{
    return *w.window().findChild<KeyMap*>();
}

QStringList conflictsIn(const KeyMap& map)
{
    QStringList conflicts;
    for (const BoundCommand& command : map.commands()) {
        for (const BoundCommand* rival : map.rivalsOf(command)) {
            conflicts += command.id + " and " + rival->id + " on " + command.action->shortcut().toString();
        }
    }
    return conflicts;
}

void stepAt(ChartWindow& w, Qt::Key key, double down, double up)
{
    w.playUntil(down);
    QTest::keyPress(QApplication::focusWidget(), key);
    w.playUntil(up);
    QTest::keyRelease(QApplication::focusWidget(), key);
}

QString labelOf(ChartWindow& w, const char* name)
{
    return w.window().findChild<QWidget*>("playtest")->findChild<QLabel*>(name)->text();
}

} // namespace

class SteppingWindowTest : public QObject {
    Q_OBJECT

private slots:
    static void transformsTheSelection()
    {
        ChartWindow w(smText("", stairs));
        ChartWindow::keys("Tab; Down; Tab; Y; T");
        QCOMPARE(w.notes(), "1:3@0 1:2@1 1:2@2 1:3@3");
        QVERIFY(w.state().selection.region());
        ChartWindow::keys("G; Ctrl+Left; Ctrl+A");
        w.command("transform.scale.1to2");
        QCOMPARE(w.notes(), "1:3@0 1:0@0.5 1:2@1 1:3@1.5");
        w.command("select.quantisation.8");
        w.command("select.column.4");
        w.command("transform.to.M");
        QCOMPARE(w.selectedNotes(), "M:3@1.5");
        w.command("select.type.2");
        QCOMPARE(w.notice("edit"), "The selection has no such notes.");
        w.document().history().setIndex(0);
        QCOMPARE(w.notes(), "1:0@0 1:1@1 1:2@2 1:3@3");
    }

    static void aTransformAsksBeforeLosingNotes()
    {
        ChartWindow w(smText("", "1001\n"));
        w.command("select.column.1");
        ChartWindow::keys("Y");
        QCOMPARE(w.notes(), "1:0@0 1:3@0");
        QVERIFY(w.notice("edit").contains("at beat 0"));
        w.acceptNotice("edit");
        QTRY_COMPARE(w.notes(), "1:3@0");
    }

    static void pastesByTimeAndFromText()
    {
        ChartWindow w(smText("#BPMS:0=120,4=60;", stairs));
        ChartWindow::keys("Ctrl+A; Ctrl+C; PgDown; Ctrl+Alt+V");
        QCOMPARE(w.selectedNotes(), "1:0@4 1:1@4.5 1:2@5 1:3@5.5");
        QApplication::clipboard()->setText(QApplication::clipboard()->text());
        ChartWindow::keys("Ctrl+V");
        QCOMPARE(w.notes(), "1:0@0 1:1@1 1:2@2 1:3@3 1:0@4 1:1@5 1:2@6 1:3@7");
        QApplication::clipboard()->setText("ArrowVortex:notes:!!E9");
        ChartWindow::keys("Ctrl+V");
        QVERIFY(w.notice("edit").contains("damaged"));
    }

    static void advancesAndJumps()
    {
        ChartWindow w(smText(""));
        ChartWindow::keys("1; 2; Shift+J; 3; Right; Right; Right; PgDown; Up; Up; Up; Up");
        QCOMPARE(w.beat(), 4.0);
        ChartWindow::type(QString("1234").repeated(4));
        ChartWindow::keys("Home; .");
        QCOMPARE(w.beat(), 4.0);
        ChartWindow::keys("Ctrl+Down; ,");
        QCOMPARE(w.beat(), 7.5);
    }

    static void noTwoCommandsShareAKeyOrAnId()
    {
        ChartWindow w;
        QStringList ids;
        for (const char* sample : {"file.sample", "file.sampleTheme", "file.sampleLevels"}) {
            w.command(sample);
            for (const KeyPreset& preset : keyPresets()) {
                chooseKeyPreset(w.settings(), preset.id);
                const QStringList conflicts = conflictsIn(keyMapOf(w));
                QVERIFY2(conflicts.isEmpty(), qPrintable(preset.name + ": " + conflicts.join("; ")));
            }
            QStringList own;
            for (const BoundCommand& command : keyMapOf(w).commands()) {
                QVERIFY2(!own.contains(command.id), qPrintable(command.id));
                own += command.id;
            }
            ids += own;
        }
        for (const QString& id :
             keyPresets().back().keys.keys() + QStringList{"theme/playback.loop", "demo/takes.keep"}) {
            QVERIFY2(ids.contains(id), qPrintable(id));
        }
    }

    static void theSmeditorPresetRebindsKeysAndTheMouse()
    {
        ChartWindow w(smText(""));
        chooseKeyPreset(w.settings(), "smeditor");
        ChartWindow::keys("Shift+!");
        QTest::keyPress(w.timeline(), Qt::Key_2);
        ChartWindow::keys("Shift+Down");
        QTest::keyRelease(w.timeline(), Qt::Key_2);
        QCOMPARE(w.notes(), "1:0@0 4:1@0+1");
        ChartWindow::keys("Ctrl+A; Ctrl+C; '; 4; Ctrl+V");
        QCOMPARE(w.notes(), "1:0@0 4:1@0+1 1:0@5 4:1@5+1 1:3@5");
        QTest::mouseClick(w.timeline(), Qt::RightButton, {}, w.atColumn(2, 7));
        QCOMPARE(w.selectedNotes(), "1:0@5 4:1@5+1");
        ChartWindow::keys("Shift+Up");
        QVERIFY(w.timeline()->viewport().zoom() > 1);
        QCOMPARE(w.window().findChild<QAction*>("playback.noteTicks")->toolTip(), "Note Ticks (F7)");
    }

    static void rebindsAKey()
    {
        ChartWindow w(smText(""));
        w.command("edit.keys");
        auto* dialog = w.window().findChild<KeyEditor*>();
        QVERIFY(QTest::qWaitForWindowActive(dialog));
        ChartWindow::type("toggle column 2");
        ChartWindow::keys("Return; Y");
        QVERIFY(dialog->findChild<QTreeWidget*>()->currentItem()->text(2).contains("Conflict with Mirror"));
        dialog->findChild<QPushButton*>("resolve")->click();
        QCOMPARE(conflictsIn(keyMapOf(w)), QStringList());
        dialog->accept();

        w.openSong("other", smText(""));
        ChartWindow::keys("2; Y; Down; Shift+Y");
        QCOMPARE(w.notes(), "1:1@0 M:1@1");
        keyMapOf(w).resetAll();
        ChartWindow::keys("Down; 2");
        QCOMPARE(w.notes(), "1:1@0 M:1@1 1:1@2");
    }

    static void setFeetMoveWithTheirNotes()
    {
        ChartWindow w(sscText("", stairs, "#FOOTWORKFEET:1=-R--,3=---L;\n"));
        const auto setFeet = [&] { return feet::overrideTextOf(w.document().song(), 0); };
        ChartWindow::keys("Ctrl+A; Y");
        QCOMPARE(setFeet(), "1=-L--,3=R---");
        ChartWindow::keys("T; Ctrl+Shift+Down");
        QCOMPARE(setFeet(), "2=--L-,4=R---");
        w.command("transform.scale.2to1");
        QCOMPARE(setFeet(), "3=--L-,7=R---");
        ChartWindow::keys("Ctrl+Z; Ctrl+Z; Ctrl+Z; Ctrl+Z; Esc; Home");
        QCOMPARE(setFeet(), "1=-R--,3=---L");
        ChartWindow::drag(w.timeline(), w.atColumn(1, 1), w.atColumn(0, 2));
        QCOMPARE(setFeet(), "2=R---,3=---L");
    }

    static void chartsOfOneMeterGoBesideByDifficulty()
    {
        QByteArray text = smText("", stairs);
        for (const char* difficulty : {"Beginner", "Easy", "Medium", "Challenge"}) {
            text += "#NOTES:dance-single::" + QByteArray(difficulty) + ":5::\n1000\n;\n";
        }
        ChartWindow w(text);
        ChartWindow::keys("V");
        QCOMPARE(w.editor().findChild<SideCharts*>()->shown(), (std::vector<std::size_t>{3, 4}));
    }

    static void theEditedChartStaysInTheListsView()
    {
        ChartWindow w(smText("", stairs).repeated(20));
        w.document().showChart(19);
        auto* list = w.window().findChild<QListWidget*>("chartList");
        const int height = list->height();
        ChartWindow::keys("Shift+G");
        QTRY_VERIFY(list->height() < height);
        QVERIFY(list->viewport()->rect().contains(list->visualItemRect(list->currentItem()).center()));
    }

    static void chartsAtTheSideLineUpInTime()
    {
        ChartWindow w(sscText("#VERSION:0.83;", stairs) +
                      sscText("", stairs, "#BPMS:0=240;\n").replace("#BPMS:0=120;", ""));
        ChartWindow::keys("V; Down");
        auto* side = w.editor().findChild<SideCharts*>();
        QCOMPARE(side->shown(), std::vector<std::size_t>{1});
        for (int spacing = 0; spacing < 2; ++spacing) {
            QCOMPARE(qRound(side->sceneOf(1).axis.yOf(rowAt(4))), w.atColumn(0, 2).y());
            ChartWindow::keys("Shift+X");
        }
        ChartWindow::click(side);
        QCOMPARE(w.document().chart(), 1U);
        QCOMPARE(w.beat(), 2.0);
        QCOMPARE(side->shown(), std::vector<std::size_t>{0});
        w.command("chart.delete");
        QVERIFY(side->isHidden());
    }

    static void playtestsByKeyboard()
    {
        ChartWindow w(smText("", "1000\n0200\n0300\n0001\n"));
        w.editor().transport().setRate(0.5);
        w.settings().set(settings::latency, 100);
        ChartWindow::keys("P");
        // Two seconds of lead-in, heard 100 ms late, and then a step 10 ms late.
        w.passTime(2.11);
        ChartWindow::keys("Left");
        stepAt(w, Qt::Key_S, 0.515, 1);
        stepAt(w, Qt::Key_4, 1.51, 1.55);
        w.playUntil(3);
        QVERIFY(!w.editor().transport().isPlaying());
        QCOMPARE(labelOf(w, "percent"), "95.00 %");
        QCOMPARE(labelOf(w, "accuracy"), "Mean 20 ms late, spread 8.2 ms");
        QVERIFY(!w.document().isModified());
        QCOMPARE(w.beat(), 0.0);
        QVERIFY(w.timeline()->hasFocus());
    }

    static void recordsInOneStep()
    {
        ChartWindow w(smText("", "0010\n"));
        ChartWindow::keys("Right; L; R");
        stepAt(w, Qt::Key_Left, 0.03, 0.1);
        stepAt(w, Qt::Key_Down, 0.27, 0.98);
        stepAt(w, Qt::Key_Right, 2.5, 2.55);
        ChartWindow::keys("Esc");
        QCOMPARE(w.selectedNotes(), "1:0@0 2:1@0.5+1.5 1:3@5");
        QCOMPARE(w.history(), QStringList{"Record 3 notes at beat 0"});
        QVERIFY(w.state().playback.loop());
        ChartWindow::keys("Ctrl+Z");
        QCOMPARE(w.notes(), "1:2@0");
    }

    static void recordsDoublesOnTwoPlainPads()
    {
        ChartWindow w(smText("", "", "dance-double"));
        ControllerFeed& feed = w.editor().findChild<PlaySession*>()->controllers();
        VirtualPad first(feed, SDL_JOYSTICK_TYPE_DANCE_PAD);
        VirtualPad second(feed, SDL_JOYSTICK_TYPE_DANCE_PAD);
        w.command("play.controls");
        w.window().findChild<QPushButton*>("bind.1.7")->click();
        second.button(3, true);
        second.button(3, false);
        w.timeline()->setFocus();
        ChartWindow::keys("R");
        w.playUntil(0.5);
        first.button(3, true);
        first.hat(SDL_HAT_LEFTUP);
        first.hat(SDL_HAT_CENTERED);
        w.playUntil(1);
        second.button(3, true);
        second.hat(SDL_HAT_DOWN);
        ChartWindow::keys("R");
        QCOMPARE(w.notes(), "1:0@1 1:2@1 1:5@2 1:7@2");
    }
};

QTEST_MAIN(SteppingWindowTest)
#include "stepping_window_test.moc"
