#include "tests/editor/chart/chart_window.h"

#include <QRandomGenerator>

using namespace footwork;

class NotesTest : public QObject {
    Q_OBJECT

private slots:
    static void aDigitChangesOneCharacter()
    {
        const QByteArray text = smText("#X:y; // z", "0000\n0000\n0000\n0000\n");
        ChartWindow w(text);
        QCOMPARE(w.window().windowHandle()->title(), "song.sm - Footwork");
        ChartWindow::keys("Down; 3");
        QCOMPARE(w.window().windowHandle()->title(), "song.sm* - Footwork");
        ChartWindow::keys("Ctrl+S");
        QCOMPARE(w.bytesOf("song.sm"), smText("#X:y; // z", "0000\n0010\n0000\n0000\n"));
        QVERIFY(!w.document().isModified());
        ChartWindow::keys("Ctrl+Z; Ctrl+S");
        QCOMPARE(w.bytesOf("song.sm"), text);
    }

    static void keysPlaceEveryType()
    {
        ChartWindow w(smText("", "", "dance-double"));
        ChartWindow::keys("1; 2; 2; Shift+#; Alt+1; 9; Right; Down; M; M; M; 1; M; 2; M; Left; Down; 8");
        QCOMPARE(w.notes(), "1:0@0 M:2@0 1:4@0 L:0@0.5 F:1@0.5 1:7@1");
    }

    static void holdingKeysDrawsHoldsInOneStep()
    {
        ChartWindow w(smText(""));
        QTest::keyPress(w.timeline(), Qt::Key_1);
        QTest::keyPress(w.timeline(), Qt::Key_4);
        ChartWindow::keys("Down; Down; Down; Up");
        QTest::keyRelease(w.timeline(), Qt::Key_1);
        ChartWindow::keys("Down");
        QTest::keyRelease(w.timeline(), Qt::Key_4);
        QCOMPARE(w.notes(), "2:0@0+2 2:3@0+3");
        ChartWindow::keys("`");
        QCOMPARE(w.notes(), "2:0@0+2 4:3@0+3");
        QCOMPARE(w.history(), QStringList({"Enter 2 notes at beat 0", "Swap holds and rolls at beat 0"}));
    }

    static void modifiersHeldForANoteDoNotChangeTheArrowKeys()
    {
        ChartWindow w(smText("", "", "dance-double"));
        for (const Qt::KeyboardModifier modifier : {Qt::ShiftModifier, Qt::AltModifier}) {
            QTest::keyPress(w.timeline(), Qt::Key_3, modifier);
            QTest::keyClick(w.timeline(), Qt::Key_Down, modifier);
            QTest::keyRelease(w.timeline(), Qt::Key_3, modifier);
        }
        QCOMPARE(w.notes(), "4:2@0+1 2:6@1+1");
        QCOMPARE(w.settings().get(settings::musicVolume), settings::musicVolume.standard);
    }

    static void savingInMidHoldLeavesTheRestUnsaved()
    {
        ChartWindow w(smText(""));
        QTest::keyPress(w.timeline(), Qt::Key_1);
        w.document().saveAs(w.path("song.sm"));
        ChartWindow::keys("Down");
        QCOMPARE(w.notes(), "2:0@0+1");
        QVERIFY(w.document().isModified());
    }

    static void notesGoInWhilePlaying()
    {
        ChartWindow w(smText("", "0000\n1000\n0000\n0000\n"));
        ChartWindow::keys("Space");
        w.passTime(0.55);
        ChartWindow::keys("1");
        QTest::keyPress(w.timeline(), Qt::Key_2);
        w.passTime(0.22);
        QTest::keyRelease(w.timeline(), Qt::Key_2);
        QTest::keyPress(w.timeline(), Qt::Key_3);
        w.passTime(1.2);
        QTest::keyRelease(w.timeline(), Qt::Key_3);
        QCOMPARE(w.notes(), "1:0@1 1:1@1 2:2@2+2");
        QVERIFY(w.editor().transport().isPlaying());
    }

    static void routineChartsHaveTwoPlayers()
    {
        ChartWindow w(smText("", "00000000\n", "dance-routine"));
        ChartWindow::keys("1; 8; /; 8; Ctrl+S");
        QCOMPARE(describe(read(w.bytesOf("song.sm")).song.charts[0].notes), "1:0@0 1:7@0p2");
    }

    static void theMousePlacesOnlyWhenAsked()
    {
        ChartWindow w(smText(""));
        ChartWindow::click(w.timeline(), w.atColumn(0, 1));
        QCOMPARE(w.notes(), "");
        QTest::mouseDClick(w.timeline(), Qt::LeftButton, {}, w.atColumn(0, 1.1));
        QTest::mouseRelease(w.timeline(), Qt::LeftButton, {}, w.atColumn(0, 1.1));
        ChartWindow::keys("Shift+M");
        ChartWindow::click(w.timeline(), w.atColumn(1, 2));
        ChartWindow::drag(w.timeline(), w.atColumn(3, 0), w.atColumn(3, 2));
        QCOMPARE(w.notes(), "2:3@0+2 1:0@1 1:1@2");
        ChartWindow::click(w.timeline(), w.atColumn(0, 1));
        ChartWindow::drag(w.timeline(), w.atColumn(3, 2), w.atColumn(3, 3));
        QCOMPARE(w.notes(), "2:3@0+3 1:1@2");
    }

    static void selectsByBoxRegionAndAll()
    {
        ChartWindow w(smText("", "1000\n0100\n0010\n0001\n"));
        ChartWindow::drag(w.timeline(), w.atColumn(0, 0.5), w.atColumn(3, 2.5));
        QCOMPARE(w.selectedNotes(), "1:1@1 1:2@2");
        ChartWindow::click(w.timeline(), w.atColumn(0, 0), Qt::ShiftModifier);
        ChartWindow::drag(w.timeline(), w.atColumn(2, 1.5), w.atColumn(3, 2.5), Qt::AltModifier);
        QCOMPARE(w.selectedNotes(), "1:0@0 1:1@1");
        ChartWindow::keys("Down; Tab; Down; Down; Tab");
        QCOMPARE(w.selectedNotes(), "1:1@1 1:2@2 1:3@3");
        ChartWindow::keys("Up; Shift+Home; Del");
        QCOMPARE(w.notes(), "1:3@3");
        ChartWindow::keys("Ctrl+Z; Ctrl+A");
        QCOMPARE(w.selectedNotes(), w.notes());
        QTest::mouseClick(w.timeline(), Qt::RightButton);
        QCOMPARE(w.selectedNotes(), "");
    }

    static void aDragShowsItsResultAndCanBeCancelled()
    {
        ChartWindow w(smText("", "1000\n0100\n0010\n0000\n"));
        ChartWindow::dragTo(w.timeline(), w.atColumn(0, 0), w.atColumn(2, 2));
        QCOMPARE(w.notes(), "1:1@1 1:2@2");
        ChartWindow::keys("Esc");
        w.releaseMouse();
        QCOMPARE(w.notes(), "1:0@0 1:1@1 1:2@2");
        QVERIFY(!w.document().isModified() && w.history().isEmpty());

        ChartWindow::keys("Ctrl+A");
        ChartWindow::drag(w.timeline(), w.atColumn(1, 1), w.atColumn(3, 2));
        QCOMPARE(w.notes(), "1:1@1 1:2@2 1:3@3");
        QCOMPARE(w.history(), QStringList("Move 3 notes at beat 2"));
    }

    static void copiesBetweenSongs()
    {
        ChartWindow w(sscText("#STOPS:1=0.5;", "0000\n2000\n3100\n0000\n"));
        ChartWindow::keys("Tab; Down; Down; Down; Tab; Ctrl+Shift+A; Ctrl+X");
        QCOMPARE(w.notes() + w.segments(SegmentKind::Stop), "");
        w.openSong("other", smText("#BPMS:0=90;", "0000\n,0001\n0001\n,0001\n"));
        ChartWindow::keys("PgDown; Ctrl+Shift+V");
        QCOMPARE(w.notes(), "1:3@4 2:0@5+1 1:1@6 1:3@6 1:3@8");
        ChartWindow::keys("Ctrl+Z; Ctrl+V");
        QCOMPARE(w.notes(), "2:0@5+1 1:1@6 1:3@8");
        QCOMPARE(w.segments(SegmentKind::Stop) + ' ' + w.segments(SegmentKind::Bpm), "5=0.5 0=90,4=120");
    }

    static void randomInputCanBeSavedAndUndone()
    {
        const QByteArray text =
            sscText("#STOPS:1=0.1;#WARPS:3=1;", "2000\n3100\n", "") + sscText("", "0001\n", "#BPMS:0=200;");
        const QByteArrayList keys{
            "1",      "2",      "3",      "4",      "Shift+!", "Up",     "Down",   "Down",         "Left",
            "Right",  "PgUp",   "Tab",    "Del",    "Esc",     "Return", "Ctrl+A", "Ctrl+Shift+A", "Ctrl+C",
            "Ctrl+V", "Ctrl+Z", "Ctrl+Y", "Ctrl+B", "Ctrl+D",  "F6",     "M",      "Shift+M",      "Shift+X",
            "`",      "]",      "+",      "-",      "L"};
        ChartWindow w(text);
        QRandomGenerator random(7);
        const auto point = [&] {
            return QPoint(random.bounded(w.timeline()->width()), random.bounded(w.timeline()->height()));
        };
        for (int step = 0; step < 500; ++step) {
            const int roll = random.bounded(10);
            if (roll == 0) {
                ChartWindow::click(w.timeline(), point());
            } else if (roll == 1) {
                const QPoint from = point();
                ChartWindow::drag(w.timeline(), from, point());
            } else {
                ChartWindow::keys(keys[random.bounded(keys.size())].constData());
            }
        }
        ChartWindow::keys("Ctrl+S");
        const Song saved = read(w.bytesOf("song.ssc")).song;
        QVERIFY(w.bytesOf("song.ssc") != text);
        QVERIFY(saved.notesOf(w.document().chart()) == w.document().notes());
        QVERIFY(saved.gameTimingOf(w.document().chart()).segments() == w.document().timing().segments());
        w.document().history().setIndex(0);
        ChartWindow::keys("Ctrl+S");
        QCOMPARE(w.bytesOf("song.ssc"), text);
    }
};

QTEST_MAIN(NotesTest)
#include "notes_test.moc"
