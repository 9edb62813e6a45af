#include "core/chart/difficulty.h"
#include "core/chart/segment_kinds.h"
#include "core/text/files.h"
#include "editor/shell/problems_view.h"
#include "tests/editor/chart/chart_window.h"
#include "tests/support/scratch_folder.h"

#include <QDockWidget>
#include <QListWidget>

using namespace footwork;

namespace {

std::string sampleMusic()
{
    return readFile(":/samples/first-steps/first-steps.ogg");
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    static void theSampleHasMusicAndEveryKindOfSegment()
    {
        ChartWindow w;
        ChartWindow::keys("Return");
        QCOMPARE(describe(w.document().problems()), "");
        for (const SegmentKind kind : allKinds) {
            QVERIFY2(isNotable(w.document().segments(kind), kind), infoOf(kind).tag);
        }
        QTRY_VERIFY(w.state().music.duration() > Seconds(50));
    }

    static void makesANewSongFromAudio()
    {
        ChartWindow w;
        writeFile(w.path("My: Tune.ogg"), sampleMusic());
        w.chooseFile(w.path("My: Tune.ogg"));
        ChartWindow::keys("Ctrl+N");
        QVERIFY(w.document().isModified());
        ChartWindow::keys("2");
        QVERIFY(QDir(w.path(".")).mkdir("pack"));
        w.chooseFile(w.path("pack/tune"));
        ChartWindow::keys("Ctrl+S");
        const Reading saved = read(w.bytesOf("pack/tune.ssc"));
        QCOMPARE(saved.song.tags.value("MUSIC") + ' ' + describe(saved.song.charts.at(0).notes) +
                     describe(saved.problems),
                 "My: Tune.ogg 1:1@0");

        QVERIFY(w.state().music.sound());
        w.acceptNotice("music");
        QCOMPARE(w.notice("music"), "");
        QCOMPARE(w.bytesOf("pack/My: Tune.ogg").toStdString(), sampleMusic());
    }

    static void openingASongsMusicOffersTheSong()
    {
        ChartWindow w;
        w.put("a/song.sm", smText("#TITLE:Old;").toStdString());
        w.open("a/song.ogg", sampleMusic());
        QVERIFY(w.document().isNew() && w.notice("simfile").contains("song.sm"));
        w.acceptNotice("simfile");
        QCOMPARE(w.document().song().tags.value("TITLE"), "Old");
    }

    static void takesThePreviewsStartAsAClockTime()
    {
        ChartWindow w(smText(""));
        w.showPanel("song");
        QTRY_VERIFY(w.window().findChild<QWidget*>("SAMPLESTART"));
        w.window().findChild<QWidget*>("SAMPLESTART")->setFocus();
        ChartWindow::type("1:05,25");
        ChartWindow::keys("Return");
        QCOMPARE(w.document().song().tags.value("SAMPLESTART"), "65.25");
    }

    static void offersToFindMissingMusic()
    {
        ChartWindow w(smText("#MUSIC:gone.ogg;"));
        QVERIFY(w.notice("music").contains("gone.ogg") && !w.state().music.sound());
        writeFile(w.path("Found.ogg"), sampleMusic());
        w.chooseFile(w.path("Found.ogg"));
        w.acceptNotice("music");
        QCOMPARE(w.document().song().tags.value("MUSIC"), "Found.ogg");
        QTRY_VERIFY(w.state().music.duration() > Seconds(50));

        w.openSong("case", smText("#MUSIC:FOUND.OGG;"));
        QVERIFY(w.state().music.sound());
        w.openSong("broken", smText("#MUSIC:song.sm;"));
        QTRY_VERIFY(w.notice("music").contains("song.sm"));
    }

    static void playsTheMusicThatTheGameTakesInstead()
    {
        for (const char* tag : {"", "#MUSIC:gone.mp3;"}) {
            const ScratchFolder folder;
            folder.put("there.ogg", QByteArray::fromStdString(sampleMusic()));
            ChartWindow w;
            w.window().open(folder.put("song.sm", smText(tag)));
            QVERIFY(w.notice("music").contains("there.ogg") && w.state().music.sound());
            QVERIFY(!w.document().isModified());
            folder.put("elsewhere/other.ogg");
            w.document().saveAs(folder.filePath("elsewhere/song.sm"));
            QCOMPARE(w.notice("music"),
                     "The music, “there.ogg”, is not in the song’s folder. The game takes “other.ogg” in its place.");
            w.document().saveAs(folder.filePath("song.sm"));
            w.acceptNotice("music");
            QCOMPARE(w.document().song().tags.value("MUSIC") + w.notice("music"), "there.ogg");
        }
    }

    static void listsProblemsByLineAndFixesThem()
    {
        ChartWindow w(smText("#TITLE:A: B;", "1000\n3000\n"));
        QCOMPARE(w.notes(), "1:0@0");
        QTRY_COMPARE(describe(w.document().problems()), "music-missing:1 value-cut:2 tail-without-head:5");
        QTRY_VERIFY(w.dock("problems").isVisible());
        auto* list = dynamic_cast<ProblemsView*>(w.window().findChild<QWidget*>("problems")->findChild<QTreeWidget*>());
        QCOMPARE(list->topLevelItem(1)->text(0) + ' ' + list->topLevelItem(2)->text(0), "song.sm:2 song.sm:5");
        ChartWindow::click(list->viewport(), list->visualRect(list->model()->index(1, 2)).center());
        QCOMPARE(w.document().song().tags.value("TITLE"), "A: B");
        QTRY_COMPARE(describe(w.document().problems()), "music-missing:1 tail-without-head:5");

        ChartWindow::keys("Ctrl+Z");
        QTRY_COMPARE(list->topLevelItemCount(), 3);
        for (const char* key : {"Return", "Ctrl+Return"}) {
            QVERIFY(!w.document().isModified());
            list->setFocus();
            list->setCurrentItem(list->topLevelItem(1));
            ChartWindow::keys(key);
        }
        QCOMPARE(w.document().song().tags.value("TITLE"), "A: B");
    }

    static void saysWhyAFileDoesNotOpen()
    {
        ChartWindow w;
        w.answer("OK");
        w.window().open(w.path("<i>missing.sm"));
        QVERIFY2(w.lastMessage().contains("&lt;i&gt;missing.sm did not open"), qPrintable(w.lastMessage()));
        QVERIFY(!w.window().currentEditor());
    }

    static void aFailedSaveLeavesTheDocumentModified()
    {
        ChartWindow w;
        w.openSong("pack/song", smText(""));
        ChartWindow::keys("1");
        QVERIFY(QDir(w.path(".")).rename("pack", "moved"));
        w.answer("Save");
        w.answer("OK");
        ChartWindow::keys("Ctrl+W");
        QVERIFY(w.lastMessage().contains("was not saved"));
        QVERIFY(w.document().isModified());
        QCOMPARE(w.bytesOf("moved/song.sm"), smText(""));

        w.answer("Save As…");
        w.chooseFile(w.path("moved/copy.sm"));
        ChartWindow::keys("Ctrl+S");
        QVERIFY(!w.document().isModified());
        QCOMPARE(w.bytesOf("moved/copy.sm"), smText("", "1000\n"));
    }

    static void closingAsksWhetherToSave()
    {
        ChartWindow w(smText(""));
        ChartWindow::keys("1");
        w.answer("Cancel");
        QVERIFY(!w.window().close());
        w.answer("Discard");
        ChartWindow::keys("Ctrl+W");
        QVERIFY(!w.window().currentEditor());
        QCOMPARE(w.bytesOf("song.sm"), smText(""));

        w.window().open(w.path("song.sm"));
        ChartWindow::keys("2");
        w.answer("Save");
        QVERIFY(w.window().close());
        QCOMPARE(w.bytesOf("song.sm"), smText("", "0100\n"));
    }

    static void asksBeforeOverwritingAnotherProgramsChange()
    {
        ChartWindow w(smText(""));
        ChartWindow::keys("1");
        QFile file(w.path("song.sm"));
        QVERIFY(file.open(QIODevice::Append) && file.write("// theirs") > 0 && file.flush());
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(5), QFileDevice::FileModificationTime));
        w.answer("Cancel");
        ChartWindow::keys("Ctrl+S");
        QVERIFY(w.bytesOf("song.sm").endsWith("// theirs") && w.document().isModified());
    }

    static void aDwiIsSavedAsAnSscBesideIt()
    {
        ChartWindow w;
        w.open("old.dwi", "#BPM:100;#SINGLE:BASIC:1:4;");
        QVERIFY(w.notice("format").contains("old.ssc"));
        ChartWindow::keys("4; Ctrl+S");
        QCOMPARE(describe(read(w.bytesOf("old.ssc")).song.charts.at(0).notes), "1:0@0 1:3@0");
        QCOMPARE(w.bytesOf("old.dwi"), "#BPM:100;#SINGLE:BASIC:1:4;");
    }

    static void convertingToSmAsksAboutLosses()
    {
        ChartWindow w(sscText("#SCROLLS:0=2;"));
        w.answer("Cancel");
        w.command("file.toSm");
        QVERIFY(w.lastMessage().contains("Scroll") && !w.document().isModified());
        w.answer("Convert");
        w.command("file.toSm");
        ChartWindow::keys("Ctrl+S");
        QCOMPARE(read(w.bytesOf("song.sm")).song.charts.size(), 1U);
        QCOMPARE(w.bytesOf("song.ssc"), sscText("#SCROLLS:0=2;"));
    }

    static void reopensInAnotherEncoding()
    {
        ChartWindow w(smText("#TITLE:\xCF\xE5\xF1\xED\xFF;"));
        w.command("windows-1251");
        QTRY_COMPARE(w.document().song().tags.value("TITLE"), "Песня");
    }

    static void editsTagsAndCharts()
    {
        ChartWindow w(sscText("#MINE:a;", "1000\n"));
        ChartWindow::keys("Shift+P");
        w.fill("songTags", "TITLE", "A; B");
        w.fill("songTags", "MINE", "b");
        w.fill("songTags", "newTag", "#New:c;");
        ChartWindow::keys("Ctrl+D; Shift+C");
        w.fill("chartTags", "METER", "11");
        w.command("pump-single");
        ChartWindow::keys("5; F6");
        w.command("chart.delete");
        ChartWindow::keys("Ctrl+S");
        const Song saved = read(w.bytesOf("song.ssc")).song;
        QStringList contents{saved.tags.value("TITLE"), saved.tags.value("MINE"), saved.tags.value("NEW")};
        for (const Chart& chart : saved.charts) {
            contents += describeChart(chart, Format::Ssc) + ' ' + describe(chart.notes);
        }
        QCOMPARE(contents,
                 QStringList({"A; B", "b", "c", "dance-single Medium 11 1:0@0", "pump-single Medium 1 1:4@0"}));
    }

    static void typingGoesToTheChartThatItWasTypedFor()
    {
        ChartWindow w(sscText("") + sscText(""));
        QVERIFY(w.window().findChild<QWidget*>("inspector")->mapTo(&w.window(), QPoint()).x() > 0);
        const auto* list = w.window().findChild<QListWidget*>("chartList");
        const auto choose = [&](int row) {
            ChartWindow::click(list->viewport(), list->visualItemRect(list->item(row)).center());
        };
        ChartWindow::keys("Shift+C; Tab; Tab");
        ChartWindow::type("14");
        choose(2);
        ChartWindow::keys("Shift+C; Tab; Tab");
        ChartWindow::type("15");
        ChartWindow::keys("F5; Esc; Down; Ctrl+B; 7; 7");
        choose(2);
        const Song& song = w.document().song();
        QCOMPARE(std::vector({meterOf(song.charts[0]), meterOf(song.charts[1])}), std::vector({14, 15}));
        QCOMPARE(w.segments(SegmentKind::Bpm), "0=120,1=77");
    }

    static void changingChartKeepsThePlaceAndTheHistory()
    {
        ChartWindow w(sscText("") + sscText("", "", "#BPMS:0=240;"));
        ChartWindow::keys("PgDown; 1; F6");
        QCOMPARE(w.beat(), 8.0);
        QVERIFY(w.document().isModified());
        ChartWindow::keys("Ctrl+Z");
        QCOMPARE(w.document().chart(), ChartIndex(0));
        QVERIFY(w.notes().isEmpty() && !w.document().isModified());
    }
};

QTEST_MAIN(FilesTest)
#include "files_test.moc"
