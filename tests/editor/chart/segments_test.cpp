#include "tests/editor/chart/chart_window.h"

#include <QTreeWidget>

using namespace footwork;
using enum SegmentKind;

class SegmentsTest : public QObject {
    Q_OBJECT

private slots:
    static void clickAndTypePlacesEveryKind()
    {
        ChartWindow w(sscText(""));
        const QStringList typed{"150",   "0.5", "0.1", "1",        "7/8",   "8",     "2 3",
                                "2x 1s", "-1",  "0.5", "Drop: #1", "a.png", "b.png", "c"};
        for (qsizetype index = 0; const SegmentKind kind : allKinds) {
            ChartWindow::click(w.timeline(), w.atLane(kind, 1));
            ChartWindow::type(typed[index++]);
            ChartWindow::keys("Return");
        }
        QCOMPARE(w.history().size(), std::ssize(allKinds));
        ChartWindow::keys("Ctrl+S");
        QCOMPARE(
            w.bytesOf("song.ssc"),
            sscText(
                "#BPMS:0=120,1=150;\n#STOPS:1=0.5;\n#DELAYS:1=0.1;\n#WARPS:1=1;\n#TIMESIGNATURES:0=4=4,1=7=8;\n#"
                "TICKCOUNTS:0=4,1=8;\n"
                "#COMBOS:0=1=1,1=2=3;\n#SPEEDS:0=1=0=0,1=2=1=1;\n#SCROLLS:0=1,1=-1;\n#FAKES:1=0.5;\n#LABELS:0=Song "
                "Start,1=Drop\\: #1;\n"
                "#BGCHANGES:1=a.png=1.000=0=0=1;\n#BGCHANGES2:1=b.png=1.000=0=0=1;\n#FGCHANGES:1=c=1.000=0=0=1;\n"));
    }

    static void oneLaneClickFollowsAnotherWithoutEnter()
    {
        ChartWindow w(sscText(""));
        const QPoint delay = w.atLane(Delay, 1);
        ChartWindow::hover(w.timeline(), delay);
        ChartWindow::click(w.timeline(), w.atLane(Stop, 2));
        ChartWindow::type("0.3");
        ChartWindow::click(w.timeline(), delay);
        ChartWindow::type("0.2");
        ChartWindow::keys("Return");
        QCOMPARE(w.segments(Stop) + ' ' + w.segments(Delay) + w.notes(), "2=0.3 1=0.2");
    }

    static void valuesAtOneMomentDoNotCoverEachOther()
    {
        ChartWindow w(smText("#BPMS:0=120,1=-120,2=120;"));
        const std::vector<Chip> chips = chipsIn(w.timeline()->scene(), Bpm);
        QCOMPARE(chips.at(1).text + ' ' + chips.at(2).text, "-120 120");
        QVERIFY(chips[1].y == chips[2].y && !chips[1].rect.intersects(chips[2].rect));
    }

    static void aLongValueReachesOverEmptyLanesOnly()
    {
        ChartWindow w(sscText("#STOPS:1=0.117188,2=0.117188;\n#DELAYS:2=0.1;\n"));
        const Scene scene = w.timeline()->scene();
        const std::vector<Chip> chips = chipsIn(scene, Stop);
        QCOMPARE(chips.at(0).text, "0.117188s");
        QVERIFY(chips.at(1).rect.right() < scene.layout.lanes[Delay].left);
    }

    static void lanesGiveWayBeforeTheNotesDo()
    {
        ChartWindow w(sscText(""));
        LanesInUse all(w.timeline()->scene().state);
        for (const SegmentKind kind : allKinds) {
            all.segments[kind] = true;
        }
        for (int width = 480; width < 1400; width += 7) {
            const FieldLayout layout(4, all, {width, 500});
            QVERIFY(layout.columnWidth >= 32 && layout.right() <= width && layout.lanes[Bpm].isWide);
        }
    }

    static void typingAfterAClickEditsInPlace()
    {
        ChartWindow w(sscText("#BPMS:0=120,2=60;"));
        ChartWindow::click(w.timeline(), w.atLane(Bpm, 2));
        ChartWindow::type("1x0y");
        ChartWindow::keys("Return");
        QVERIFY(w.notice("edit").contains("1x0y"));
        ChartWindow::keys("Ctrl+A; 1; 4; 4; Return; 1");
        QCOMPARE(w.segments(Bpm) + ' ' + w.notes(), "0=120,2=144 1:0@0");
        ChartWindow::keys("Del");
        QCOMPARE(w.segments(Bpm), "0=120");
    }

    static void escapeTakesBackAPlacementAndSavingKeepsIt()
    {
        ChartWindow w(sscText(""));
        ChartWindow::keys("Down; Ctrl+B; 9; Esc");
        QVERIFY(w.history().isEmpty() && !w.document().isModified());
        ChartWindow::keys("Ctrl+B; 9; 9; Ctrl+S");
        QCOMPARE(w.bytesOf("song.ssc"), sscText("#BPMS:0=120,1=99;\n"));
        QVERIFY(!w.document().isModified());
    }

    static void dragsMoveAndResize_data()
    {
        QTest::addColumn<QByteArray>("viewKeys");
        QTest::newRow("by time") << QByteArray("Esc");
        QTest::newRow("by beat") << QByteArray("Shift+X");
    }

    static void dragsMoveAndResize()
    {
        QFETCH(const QByteArray, viewKeys);
        ChartWindow w(sscText("#FAKES:0=1;#WARPS:2=1;"));
        ChartWindow::keys(viewKeys.constData());
        const QPoint beat = w.atColumn(0, 1) - w.atColumn(0, 0);
        ChartWindow::drag(w.timeline(), w.atLane(Warp, 2), w.atLane(Warp, 2) + beat);
        ChartWindow::drag(w.timeline(), w.atGrip(Fake), w.atGrip(Fake) + beat);
        ChartWindow::drag(w.timeline(), w.atGrip(Warp), w.atGrip(Warp) + beat);
        QCOMPARE(w.segments(Fake) + ' ' + w.segments(Warp), "0=2 3=2");
        ChartWindow::click(w.timeline(), w.atLane(Stop, 1));
        ChartWindow::keys("Return");
        ChartWindow::drag(w.timeline(), w.atGrip(Stop), w.atGrip(Stop) + beat);
        QCOMPARE(w.segments(Stop), "1=0.75");
    }

    static void theInspectorEditsEveryField()
    {
        ChartWindow w(sscText("#BGCHANGES:1=a.png=1.000=0=0=1;"));
        w.fill("inspector", "Offset", "-0,25");
        ChartWindow::click(w.timeline(), w.atLane(Background, 1));
        w.fill("inspector", "Transition", "FadeUp");
        w.fill("inspector", "Colour", "#FF000080");
        w.fill("inspector", "Beat", "-0.3");
        QVERIFY(w.timeline()->hasFocus());
        ChartWindow::keys("Ctrl+S");
        QCOMPARE(w.bytesOf("song.ssc"),
                 sscText("#BGCHANGES:-0.3=a.png=1.000=0=0=1===FadeUp=#FF000080;\n#OFFSET:-0.25;"));
    }

    static void anSmOffersSscForWhatItCannotHold()
    {
        const QByteArray text = smText("#BPMS:0=120,2=-120,3=120;");
        ChartWindow w(text);
        ChartWindow::keys("Shift+X");
        ChartWindow::drag(w.timeline(), w.atLane(Warp, 2), w.atLane(Warp, 1));
        QVERIFY(!w.document().isModified());
        ChartWindow::click(w.timeline(), w.atLane(Scroll, 1));
        QCOMPARE(w.notice("edit"), "An .sm cannot hold Scroll segments.");
        w.acceptNotice("edit");
        ChartWindow::keys("Ctrl+A; 2; Return; Ctrl+S");
        const Song saved = read(w.bytesOf("song.ssc")).song;
        QCOMPARE(describe(saved.timing.lists[Scroll]) + ' ' + describe(saved.timing.lists[Warp]), "0=1,1=2 2=2");
        QCOMPARE(w.bytesOf("song.sm"), text);
        QCOMPARE(w.document().name(), "song.ssc");
    }

    static void aChartsFirstOwnSegmentCopiesTheSongsTiming()
    {
        ChartWindow w(sscText("#STOPS:3=1;#BGCHANGES:2=a.png;"));
        ChartWindow::click(w.editor().findChild<QWidget*>("chartTiming"), {8, 8});
        QVERIFY(!w.document().isModified());
        ChartWindow::keys("Down; Ctrl+B; 2; 4; 0; Return");
        QCOMPARE(w.segments(Bpm) + ' ' + w.segments(Stop), "0=120,1=240 3=1");
        QCOMPARE(describe(w.document().song().timing.lists[Bpm]), "0=120");
        // The background still changes after one second, which is now beat 3.
        QCOMPARE(w.document().shownBeat(w.document().segments(Background).front(), Background).value, 3.0);
        ChartWindow::keys("Ctrl+Z");
        QVERIFY(!w.document().song().hasOwnTiming(0));
    }

    static void labelsAreAJumpList()
    {
        ChartWindow w(sscText("#LABELS:0=Intro,32=<b>Drop,64=End;"));
        w.showPanel("labels");
        auto* list = w.window().findChild<QTreeView*>("labelList");
        const QModelIndex drop = list->model()->index(1, 0);
        QCOMPARE(drop.data(), "<b>Drop");
        QCOMPARE(drop.siblingAtColumn(1).data(), "32");
        ChartWindow::click(list->viewport(), list->visualRect(drop).center());
        QCOMPARE(w.beat(), 32.0);
        ChartWindow::keys("Ctrl+PgDown");
        QCOMPARE(w.beat(), 64.0);
        ChartWindow::keys("Ins");
        QCOMPARE(list->model()->index(2, 1).data(), "65");
    }
};

QTEST_MAIN(SegmentsTest)
#include "segments_test.moc"
