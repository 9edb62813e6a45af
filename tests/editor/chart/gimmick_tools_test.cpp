#include "editor/chart/game/game_view.h"
#include "tests/editor/chart/chart_window.h"

using namespace footwork;
using enum SegmentKind;

namespace {

QByteArray steps()
{
    return QByteArrayList(4, "1000\n0100\n0010\n0001\n").join(",\n");
}

void press(ChartWindow& w, const char* button)
{
    auto* found = w.window().findChild<QWidget*>("gimmickPanel")->findChild<QWidget*>(button);
    QVERIFY(found->isEnabled());
    ChartWindow::click(found);
}

} // namespace

class GimmickToolsTest : public QObject {
    Q_OBJECT

private slots:
    static void previewFollowsCursorEditsAndMod()
    {
        ChartWindow w(sscText("#COMBOS:0=2;", "0000\n1000\n0000\n0000\n"));
        GameView& view = w.editor().gameView();
        QTRY_VERIFY(!view.picture().isNull());
        const auto showsNote = [&](int column, double distance) {
            view.repaint();
            const QPointF point =
                view.toWidget({320 + (column - 1.5) * 64, 96 + distance * 64}) - view.screenRect().topLeft();
            return view.picture().pixelColor(point.toPoint()).red() > 120;
        };
        QVERIFY(showsNote(0, 2) && !showsNote(1, 4));
        ChartWindow::keys("Down; Down; 2; Up; Up");
        QVERIFY(showsNote(1, 4));
        ChartWindow::keys("Ctrl+Alt+C");
        QVERIFY(showsNote(0, 0.5 * 400 / 60) && !showsNote(0, 2));
        ChartWindow::keys("Down; Down; Down");
        QCOMPARE(view.combo(), 4);
        ChartWindow::keys("Up; 2");
        QCOMPARE(view.combo(), 2);
    }

    static void gimmickIsTriedRevisedAndKeptAsOneStep()
    {
        ChartWindow w(sscText("", steps()));
        ChartWindow::keys("Down; Tab; Down; Tab");
        w.command("gimmicks.stutter");
        QCOMPARE(w.segments(Stop), "1=0.125,1.5=0.125");
        QCOMPARE(w.beat(), 1.0);
        w.fill("gimmickPanel", "Tempo", "5");
        QCOMPARE(w.segments(Bpm) + ' ' + w.segments(Stop), "0=120,1=600,2=120 1=0.2,1.5=0.2");
        QCOMPARE(w.history(), QStringList{"Stutter at beat 1"});
        press(w, "discard");
        QVERIFY(!w.document().isModified());
        press(w, "try");
        w.command("gimmicks.toFake");
        press(w, "keep");
        QCOMPARE(w.segments(Stop) + w.segments(Fake), "1=1");
        w.command("gimmicks.scrollRamp");
        QCOMPARE(w.history().size(), 2);
    }

    static void movedNotesAreReportedAndCompensated()
    {
        ChartWindow w(sscText("", steps()));
        ChartWindow::keys("Down; Down");
        w.command("timing.add.STOPS");
        ChartWindow::type("0.1");
        ChartWindow::keys("Return");
        QTRY_COMPARE(w.notice("shift"), "The notes after beat 2 are now 100 ms later.");
        w.acceptNotice("shift");
        QCOMPARE(w.segments(Bpm), "0=120,2=150,3=120");
        QCOMPARE(w.notice("shift"), "");
    }

    static void notesThatAreLeftOffTheMusicAreReported()
    {
        ChartWindow w(sscText("", steps()));
        ChartWindow::keys("Down; Down");
        w.command("timing.add.STOPS");
        ChartWindow::type("0.5");
        ChartWindow::keys("Return");
        QTRY_COMPARE(w.notice("shift"), "The notes after beat 2 are now 500 ms later.");
        w.command("timing.compensate");
        QCOMPARE(w.notice("shift"), "The notes on beat 3 are now 250 ms later. The rest keep their times.");
        QVERIFY(!w.editor().findChild<QAction*>("timing.compensate")->isEnabled());

        ChartWindow::keys("Esc; PgDown; Tab; Down; Down; Down; Down; Tab");
        w.command("gimmicks.paidStop");
        QTRY_VERIFY(w.notice("shift").endsWith("are now up to 75 ms later. The rest keep their times."));
    }

    static void changingNotesAreWatchedFromBeforeTheirWarp()
    {
        ChartWindow w(sscText("", steps()));
        ChartWindow::keys("PgDown; Tab; Down; Tab");
        w.command("gimmicks.disguise");
        QCOMPARE(w.beat(), 2.0);
    }

    static void insertedBeatsCanBeWarpedOver()
    {
        ChartWindow w(sscText("", steps()));
        ChartWindow::keys("Down; Ins");
        QVERIFY(w.notes().startsWith("1:0@0 1:1@2"));
        QCOMPARE(w.notice("shift"), "The notes from beat 1 on are now 500 ms later.");
        w.acceptNotice("shift");
        QCOMPARE(w.segments(Warp), "1=1");
        ChartWindow::keys("Ctrl+Del");
        QCOMPARE(w.segments(Warp), "");
    }

    static void cuesAreDrawnMovedEditedAndDeleted()
    {
        ChartWindow w(sscText("", steps()));
        const auto at = [&](CueKind kind, double beat) {
            return QPoint(w.timeline()->scene().layout.cueLane(kind).left + 6, w.atLane(Bpm, beat).y());
        };
        const auto tag = [&](const char* name) { return w.document().song().tags.value(name); };
        ChartWindow::drag(w.timeline(), at(CueKind::Attack, 1), at(CueKind::Attack, 3));
        w.fill("inspector", "Modifiers", "50% tipsy");
        QCOMPARE(tag("ATTACKS"), "TIME=0.500:LEN=1.000:MODS=50% tipsy");
        ChartWindow::drag(w.timeline(), at(CueKind::Attack, 2), at(CueKind::Attack, 1));
        QCOMPARE(tag("ATTACKS"), "TIME=0.000:LEN=1.000:MODS=50% tipsy");
        ChartWindow::keys("Del");
        QCOMPARE(tag("ATTACKS"), "");
        ChartWindow::click(w.timeline(), at(CueKind::Spellcard, 2));
        w.fill("inspector", "Colour", "#ff0000");
        QCOMPARE(tag("SPELLCARDS"), "2.000=3.000=Spellcard=0=1.000^0.000^0.000^1.000");
    }
};

QTEST_MAIN(GimmickToolsTest)
#include "gimmick_tools_test.moc"
