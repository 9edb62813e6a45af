#include "core/chart/difficulty.h"
#include "core/chart/edits/tag_edits.h"
#include "core/chart/formats/dwi_reader.h"
#include "core/chart/formats/note_text.h"
#include "core/chart/formats/song_file.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/songs.h"

#include <QTest>

using namespace footwork;
using enum SegmentKind;

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    static void readsTags_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char* name, const QByteArray& text, const QString& title,
                            const QString& problems = {}) { QTest::newRow(name) << text << title << problems; };
        row("any case, trimmed", "#title: A \r\n;", "A");
        row("text between tags", "\xEF\xBB\xBFprose; \\#TITLE:no; #TITLE:A;;", "A");
        row("escapes", R"(#TITLE:\#a\:b\;c\\d\/\/e;)", R"(#a:b;c\d//e)");
        row("last wins", "#TITLE:A;#TITLE:B;", "B");
        row("hash inside", "#TITLE:No. #1;", "No. #1");
        row("comment", "#TITLE:A// b;\nC;", "A\nC");
        row("colon", "#TITLE:A: B;", "A", "value-cut:2");
        row("hash first", "#TITLE:#1 Hit;", "", "value-cut:2");
        row("url", "#TITLE:a//b;\n#ARTIST:C;", "a", "value-cut:2");
        row("no semicolon", "#TITLE:A // b\n  #ARTIST:C;", "A", "no-semicolon:2");
        row("space in the name", "#TITLE :A;", "", "tag-ignored:2");
        row("decimal comma", "#OFFSET:-0,25;", "", "decimal-comma:2");
        row("backslashes", R"(#MUSIC:..\a.ogg;)", "", "backslash-path:2");
        row("only in an .ssc", "#WARPS:4=1;", "", "tag-ignored:2");
        row("not UTF-8", "#TITLE:Caf\xE9 d\xE9j\xE0 vu pour les \xE9l\xE8ves;", "Café déjà vu pour les élèves",
            "not-utf8:2");
    }

    static void readsTags()
    {
        QFETCH(const QByteArray, text);
        const Reading reading = read(smText(text));
        QTEST(reading.song.tags.value("TITLE"), "title");
        QTEST(describe(reading.problems), "problems");
        QCOMPARE(reading.song.charts.size(), 1U);
        QCOMPARE(written(reading.song), smText(text));
    }

    static void fixesGiveWhatWasMeant_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("fixed");
        const auto row = [](const char* name, const QByteArray& text, const QByteArray& fixed) {
            QTest::newRow(name) << text << fixed;
        };
        row("colon", smText("#TITLE:A: B;"), smText("#TITLE:A\\: B;"));
        row("hash", smText("#TITLE:#1 Hit;"), smText("#TITLE:\\#1 Hit;"));
        row("url", smText("#CREDIT:http://a.b;"), smText(R"(#CREDIT:http\:\/\/a.b;)"));
        row("comma", smText("#OFFSET:-0,25;"), smText("#OFFSET:-0.25;"));
        row("comma in a list", smText("#BPMS:0=120,5;"), smText("#BPMS:0=120.5;"));
        row("path", smText(R"(#MUSIC:..\a\b.ogg;)"), smText("#MUSIC:../a/b.ogg;"));
        row("order", sscText("#BPMS:0=120,8=120,4=60;"), sscText("#BPMS:0=120,4=60,8=120;"));
        row("empty number", sscText("#OFFSET:;"), sscText(""));
        row("carriage returns", smText("").replace('\n', '\r'), smText(""));
        row("UTF-16", "\xFF\xFE" + QByteArray::fromStdString(Encoding("UTF-16LE").encode(smText(""))),
            "\xEF\xBB\xBF" + smText(""));
    }

    static void fixesGiveWhatWasMeant()
    {
        QFETCH(const QByteArray, text);
        Reading reading = read(text);
        const auto problem =
            std::ranges::find_if(reading.problems, [](const Diagnostic& p) { return p.fix.has_value(); });
        QVERIFY(problem != reading.problems.end());
        Transaction edit(reading.song);
        applyFix(edit, text.toStdString(), problem->fix.value_or(Fix()));
        QTEST(written(reading.song), "fixed");
        QCOMPARE(describe(read(written(reading.song)).problems), "");
    }

    static void readsNotes_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("notes");
        QTest::addColumn<QString>("problems");
        const auto row = [](const char* name, const QByteArray& notes, const QString& expected,
                            const QString& problems = {}, const QByteArray& type = "dance-single") {
            QTest::newRow(name) << smText("", notes, type) << expected << problems;
        };
        row("every kind", "12M0\n40FK\n0300\n3L00\n", "1:0@0 2:1@0+2 M:2@0 4:0@1+2 F:2@1 K:3@1 L:1@3");
        row("holds", "2400\nK000\n3000\n0300\n", "2:0@0+2 4:1@0+3 K:0@1");
        row("any number of lines", "0000\n1000\n0000\n0000\n0000\n", "1:0@0.792");
        row("empty measures", "1000\n,,0100\n,\n,0010", "1:0@0 1:1@4 1:2@12");
        row("comments and blank lines", "1000 // a, b\r\n\r\n 0100\r\n", "1:0@0 1:1@2");
        row("short and long lines", "1\n00011\n", "1:0@0 1:3@2", "long-line:5");
        row("other letters use a column", "m1 1\n", "1:1@0 1:3@0", "unknown-note:4 unknown-note:4");
        row("keysounds", "1[0]0[5]2[12]0\n003[1]0\n", "1:0@0[0] 2:2@0+2[12]");
        row("tap inside a hold", "2000\n1000\n3000\n0000\n", "1:0@1", "hold-without-tail:4 tail-without-head:6");
        row("colon", "1000\n,0A{x:1}\n,0100\n", "1:0@0", "unknown-note:5 unknown-note:5 unknown-note:5 notes-cut:5");
        row("routine", "21200000\n00000000\n30000000\n00300000\n&01200000\n10300000\n", "2:0@0+2 1:1@0p2 2:2@0+3p2", {},
            "dance-routine");
    }

    static void readsNotes()
    {
        QFETCH(const QByteArray, text);
        const Reading reading = read(text);
        QTEST(describe(reading.song.charts.at(0).notes), "notes");
        QTEST(describe(reading.problems), "problems");
    }

    static void findsAnyFilledCell()
    {
        for (std::size_t width = 1; width <= 16; ++width) {
            for (std::size_t column = 0; column < width; ++column) {
                for (int byte = 0; byte < 256; ++byte) {
                    std::string line(width, '0');
                    line[column] = static_cast<char>(byte);
                    QCOMPARE(filledCells(line), byte == '0' ? 0 : 1U << column);
                }
            }
        }
    }

    static void putsLinesOnTheRowsOfTheGamesFloats()
    {
        for (const int lines : {5, 12, 192}) {
            const std::string text = (QByteArray("0\n").repeated(lines) + ',').repeated(40'000).toStdString();
            for (MeasureScanner measure(text); measure.next();) {
                const int line = measure.index() % lines;
                const float part = static_cast<float>(line) / static_cast<float>(lines);
                QCOMPARE(measure.rowOfLine(static_cast<std::size_t>(line)).value,
                         toRow((static_cast<float>(measure.index()) + part) * 4).value);
            }
        }
    }

    static void keepsOneNoteToARowAcrossMeasures()
    {
        const QByteArray notes = QByteArray("0000\n").repeated(499) + "M100\n,\n1000\n";
        QCOMPARE(describe(read(smText({}, notes)).song.charts.at(0).notes), "1:0@4 1:1@4");
    }

    static void readsLists_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<SegmentKind>("kind");
        QTest::addColumn<QString>("played");
        const auto row = [](const char* name, const QByteArray& text, SegmentKind kind, const QString& played) {
            QTest::newRow(name) << text << kind << played;
        };
        row("loose", smText("#BPMS: 0 = 120 ,\n\n4=+1.8e2,,8=90bpm,12,16=1=2;"), Bpm, "0=120,4=180,8=90");
        row("last tag in an .sm", smText("#BPMS:0=120,4=60;#BPMS:0=200;"), Bpm, "0=200");
        row("tags add up in an .ssc", sscText("#BPMS:0=120,4=60;#BPMS:0=200;"), Bpm, "0=200,4=60");
        row("order matters in an .ssc", sscText("#BPMS:0=120,8=120,4=60;"), Bpm, "0=120,4=60");
        row("but not in an .sm", smText("#BPMS:0=120,8=120,4=60;"), Bpm, "0=120,4=60,8=120");
        row("first BPM moves to 0", sscText("#BPMS:4=100,8=200;"), Bpm, "0=100,8=200");
        row("first BPM is dropped", smText("#BPMS:4=100,8=200,12=50;"), Bpm, "0=200,12=50");
        row("negative in an .ssc", sscText("#BPMS:0=120,4=-120;"), Bpm, "0=120");
        row("one to a row", sscText("#STOPS:4=1,4.001=2;"), Stop, "4.001=2");
        row("freezes", smText("#FREEZES:4=1;"), Stop, "4=1");
        row("defaults", sscText(""), Label, "0=Song Start");
        row("one combo value", sscText("#COMBOS:0=3,4=1=2;"), Combo, "0=3=3,4=1=2");
        row("clamped ticks", sscText("#TICKCOUNTS:0=99,4=-1;"), Tickcount, "0=48,4=0");
        row("speed needs a length", sscText("#SPEEDS:0=2=0,4=3,8=4=1=7;"), Speed, "0=2,8=4=1=1");
        row("old warps", sscText("#VERSION:0.59;#WARPS:4=6,10=1;"), Warp, "4=2,10=1");
        row("own timing inherits nothing", sscText("", "", "#SCROLLS:0=2;"), Bpm, "0=60");
        row("empty lists are not own timing", sscText("", "", "#BPMS:;"), Bpm, "0=120");
        row("no own timing before 0.7", sscText("#VERSION:0.59;", "", "#BPMS:0=90;"), Bpm, "0=120");
    }

    static void readsLists()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const SegmentKind, kind);
        QTEST(describe(read(text).song.gameTimingOf(0)[kind]), "played");
    }

    static void takesTheOffsetAsReadSoFar()
    {
        QCOMPARE(read(sscText("#OFFSET:1;", "", "#OFFSET:2;")).song.offsetOf(0).value, 1.0);
        QCOMPARE(read(sscText("#OFFSET:1;", "", "#OFFSET:2;#BPMS:0=90;")).song.offsetOf(0).value, 2.0);
        QCOMPARE(read(sscText("#OFFSET:1;", "", "#BPMS:0=90;") + "#OFFSET:3;").song.offsetOf(0).value, 1.0);
    }

    static void readsChartHeaders()
    {
        const Reading reading = read("#BPMS:0=1;\n#NOTES:para:smaniac:heavy:9::;\n#NOTES:smx-single::x:::11111;\n"
                                     "#NOTES:pump-single:Easy:?:20::;\n#NOTES:dance-solo:Hard:3::;");
        QStringList charts;
        for (const Chart& chart : reading.song.charts) {
            charts += describeChart(chart, Format::Sm);
        }
        QCOMPARE(charts, QStringList({"para-single Challenge 9", "smx-single Beginner 1", "pump-single Easy 20"}));
        QCOMPARE(reading.song.playableCharts(), std::vector<std::size_t>({0, 2}));
        QCOMPARE(describe(reading.problems), "unknown-type:3 unknown-difficulty:4 chart-dropped:5");
    }

    static void readsBackgroundChanges()
    {
        const ScratchFolder folder;
        folder.put("a, b=c.png");
        const Reading reading =
            loadSong(folder.put("song.sm", smText("#BGCHANGES:8=x.avi=1,\n-0.3=a, b=c.png=2,8=y.avi,9=z.xml,10;")));
        QCOMPARE(describe(reading.song.timing.lists[Background]), "-0.3=a, b=c.png,8=y.avi");
        QCOMPARE(describe(reading.problems), "entry-replaced:2 entry-skipped:3 entry-skipped:3");
    }

    static void readsDwi()
    {
        const Song song =
            readDwi(
                "#TITLE:A (B);#FILE:d\\a.mp3;#GAP:250;#BPM:140;#CHANGEBPM:16=70,20=-1;#FREEZE:8=500;#SAMPLESTART:1:30;"
                "#DISPLAYBPM:70..140;#BACKGROUND:script;#SINGLE:MANIAC:8:1(26)8!808<48>;#DOUBLE:BASIC:2:4:06;",
                {}, {})
                .song;
        const auto tag = [&](const char* name) { return song.tags.value(name); };
        QCOMPARE(QStringList({tag("TITLE"), tag("SUBTITLE"), tag("MUSIC"), tag("SAMPLESTART"), tag("DISPLAYBPM"),
                              tag("BACKGROUND")}),
                 QStringList({"A", "(B)", "d\\a.mp3", "90", "70:140", ""}));
        QCOMPARE(song.offsetOf({}).value, -0.25);
        QCOMPARE(describe(song.timing.lists[Bpm]) + ' ' + describe(song.timing.lists[Stop]), "0=140,4=70 2=0.5");
        QCOMPARE(describeChart(song.charts[0], song.format()), "dance-single Hard 8");
        QCOMPARE(describe(song.charts[0].notes), "1:0@0 1:1@0 1:1@0.5 1:3@0.75 2:2@1+1 1:0@2.5 1:2@2.5");
        QCOMPARE(describe(song.charts[1].notes), "1:0@0 1:7@0.5");
        QCOMPARE(read(written(song)).song.charts[0].notes, song.charts[0].notes);
    }

    static void warnsWhenTheGameLoadsAnotherFile()
    {
        const ScratchFolder folder;
        folder.put("b.SSC");
        QCOMPARE(checkIsLoadedByGame(folder.filePath("a.sm")).value_or(Diagnostic()).code, "file-shadowed");
        QVERIFY(!checkIsLoadedByGame(folder.filePath("b.SSC")));
    }
};

QTEST_APPLESS_MAIN(ReadingTest)
#include "reading_test.moc"
