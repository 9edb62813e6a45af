#include "core/chart/edits/chart_edits.h"
#include "core/chart/edits/note_edits.h"
#include "core/chart/edits/segment_edits.h"
#include "core/chart/edits/tag_edits.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/songs.h"

#include <QTest>

using namespace footwork;
using enum SegmentKind;

namespace {

using Edit = std::function<void(Transaction&)>;

Edit put(std::size_t column, double beat, double length = 0, std::uint8_t player = 0)
{
    return [=](Transaction& e) {
        putNotes(e, 0, column, {stretched({{}, {}, NoteType::Tap, player}, rowAt(beat), rowAt(beat + length))});
    };
}

Edit removeFirstIn(std::size_t column)
{
    return [=](Transaction& e) { removeNotes(e, 0, column, {e.song().charts[0].notes[column].front()}); };
}

Edit add(SegmentKind kind, double beat, double value, bool isOwn = false)
{
    return [=](Transaction& e) { changeSegments(e, {0, isOwn}, kind, {}, {segmentAt(rowAt(beat), value)}); };
}

Edit removeAt(SegmentKind kind, std::size_t index)
{
    return [=](Transaction& e) { changeSegments(e, {0}, kind, {segmentsFor(e.song(), 0, kind).at(index)}, {}); };
}

Edit alter(SegmentKind kind, std::size_t index, double value)
{
    return [=](Transaction& e) {
        const Segment old = segmentsFor(e.song(), 0, kind).at(index);
        Segment changed = old;
        changed.numbers[0] = value;
        changeSegments(e, {0}, kind, {old}, {changed});
    };
}

Edit set(const QString& name, const QString& value, ChartIndex chart = {})
{
    return [=](Transaction& e) { setTag(e, chart, name, value); };
}

void row(const char* name, const QByteArray& before, const Edit& edit, const QByteArray& after)
{
    QTest::newRow(name) << before << edit << after;
}

/// `before` and `after` are the song's tags.
void sscRow(const char* name, const QByteArray& before, const Edit& edit, const QByteArray& after)
{
    row(name, sscText(before), edit, sscText(after));
}

void noteRows()
{
    const auto notes = [](const char* name, const QByteArray& before, const Edit& edit, const QByteArray& after,
                          const QByteArray& type = "dance-single") {
        row(name, smText("", before, type), edit, smText("", after, type));
    };
    notes("one character", "0000 // a\r\n 0000\r\n,,0000\r\n", put(1, 2), "0000 // a\r\n 0100\r\n,,0000\r\n");
    notes("a hold is two", "0000\n0000\n,\n0000\n", put(0, 2, 2), "0000\n2000\n,\n3000\n");
    notes("odd line counts stay", "0000\n0000\n0000\n", put(0, 4.0 / 3), "0000\n1000\n0000\n");
    notes("short line", "1\n", put(2, 0), "101\n");
    notes("removing", "1[3]x00\n", removeFirstIn(0), "0x00\n");
    notes("respacing keeps comments", "1000 // a\r\n0100\r\n,\r\n0000\r\n", put(3, 1),
          "1000 // a\r\n0001\r\n0100\r\n0000\r\n,\r\n0000\r\n");
    notes("respacing takes the fewest lines", "1000\n0000\n0000 // a\n0000\n0000\n", put(1, 1),
          "1000\n0100\n // a\n0000\n0000\n");
    notes("empty measure", "1000\n,\n,\n1000\n", put(1, 5), "1000\n,\n0000\n0100\n0000\n0000\n,\n1000\n");
    notes("past the end", "1000\n", put(1, 8), "1000\n,\n0000\n0000\n0000\n0000\n,\n0100\n0000\n0000\n0000\n");
    notes("no final line break", "1000", put(1, 4), "1000\n,\n0100\n0000\n0000\n0000");
    notes("first note", "", put(1, 0), "0100\n0000\n0000\n0000\n");
    notes("a stray tail stays", "0000\n3000\n0000\n0000\n", put(0, 0), "1000\n3000\n0000\n0000\n");
    notes("a stray tail goes if it would end a new hold", "0000\n3000\n0000\n0000\n", put(0, 0, 2),
          "2000\n0000\n3000\n0000\n");
    notes("a deleted hold must not wake", "2000\n1000\n3000\n0000\n", removeFirstIn(0), "0000\n0000\n0000\n0000\n");
    notes("second player", "10000000\n&\n00000000\n", put(7, 0, 0, 1), "10000000\n&\n00000001\n", "dance-routine");
    notes("a hidden note must not wake", "10000000\n&\n10000000\n", removeFirstIn(0), "00000000\n&\n00000000\n",
          "dance-routine");
}

void listRows()
{
    sscRow("the file's decimals", "#BPMS:0.000000=120.000000;", add(Bpm, 13.0 / 3, 150),
           "#BPMS:0.000000=120.000000,4.333333=150.000000;");
    sscRow("no decimals where the file has none", "#BPMS:0=120\n,8=90.5\n;", add(Bpm, 13.0 / 3, 150),
           "#BPMS:0=120\n,4.333=150\n,8=90.5\n;");
    sscRow("the file's separator", "#BPMS:0=120,\r\n8=90;", add(Bpm, 9, 1), "#BPMS:0=120,\r\n8=90,\r\n9=1;");
    sscRow("one value", "#BPMS:0=120, 4.00 = 60, 8=+9e1;", alter(Bpm, 1, 61), "#BPMS:0=120, 4.00 =61, 8=+9e1;");
    sscRow("other values keep their spelling", "#SPEEDS:0=1=2.50;", alter(Speed, 0, 2), "#SPEEDS:0=2=2.50;");
    sscRow("skipped entries and comments stay", "#STOPS:1=1, // a\n2=-1,3=1;", removeAt(Stop, 0),
           "#STOPS:// a\n2=-1,3=1;");
    sscRow("the last entry", "#STOPS:1=1\n,3=1\n;", removeAt(Stop, 1), "#STOPS:1=1\n;");
    sscRow("a hidden entry must not wake", "#STOPS:1=1,1=2;", removeAt(Stop, 0), "#STOPS:;");
    sscRow("a new tag", "#BPMS:0.0=120.00; // a", add(Warp, 4, 1), "#BPMS:0.0=120.00; // a\n#WARPS:4.0=1.00;");
    sscRow("a first state keeps the start as it was", "#SCROLLS:;", add(Scroll, 4, 0.5), "#SCROLLS:0=1,4=0.5;");
    sscRow("an unsorted list stays unsorted", "#STOPS:8=1,4=1;", add(Stop, 9, 2), "#STOPS:8=1,4=1,9=2;");
    sscRow("a list is sorted where its order matters", "#BPMS:0=120,8=120,4=60;", add(Bpm, 2, 60),
           "#BPMS:0=120,2=60,4=60;");
    row("negative BPMs stay as written", smText("#BPMS:0=120,4=-120,6=120;"), alter(Bpm, 1, -240),
        smText("#BPMS:0=120,4=-240,6=120;"));
    row("own timing is written whole", sscText("#OFFSET:0.1;#STOPS:2=1;", "", "#STOPS:;\n"), add(Fake, 4, 1, true),
        sscText(
            "#OFFSET:0.1;#STOPS:2=1;", "",
            "#STOPS:2=1;\n#OFFSET:0.1;\n#BPMS:0=120;\n#DELAYS:;\n#WARPS:;\n#TIMESIGNATURES:0=4=4;\n#TICKCOUNTS:0=4;\n"
            "#COMBOS:0=1=1;\n#SPEEDS:0=1=0=0;\n#SCROLLS:0=1;\n#FAKES:4=1;\n#LABELS:0=Song Start;\n"));
    row(
        "own timing is removed whole", sscText("", "", "#OFFSET:1;\n#BPMS:0=90;\n#STOPS:;\n#METER:3;\n"),
        [](Transaction& e) { e.setOwnTiming(0, {}); }, sscText("", "", "#METER:3;\n"));
}

void tagRows()
{
    sscRow("text is escaped", "#title: A ;", set("Title", R"(#1: a;b\c//d)"), R"(#title: \#1\: a\;b\\c\/\/d ;)");
    sscRow("text is escaped on each line", "#GENRE:;", set("GENRE", "a\n #NOTES:x"), "#GENRE:a\n \\#NOTES\\:x;");
    sscRow("the last of two", "#GENRE:a;#GENRE:b;", set("GENRE", "c"), "#GENRE:a;#GENRE:c;");
    sscRow("a range", "#DISPLAYBPM:1;", set("DISPLAYBPM", "100:200"), "#DISPLAYBPM:100:200;");
    sscRow("never an empty number", "#DISPLAYBPM:1;\n#A:b;", set("DISPLAYBPM", ""), "#A:b;");
    sscRow("no semicolon is added unasked", "#TITLE:a", set("TITLE", "b"), "#TITLE:b");
    sscRow("a semicolon is added where it is needed", "#TITLE:#1 Hit;", set("TITLE", "b"), "#TITLE:b;#1 Hit;");
    sscRow("no colon", "#TITLE;", set("TITLE", "b"), "#TITLE:b;");
    sscRow("a number as typed", "#OFFSET:0.100000;", set("OFFSET", "-0.25"), "#OFFSET:-0.25;");
    sscRow("a list as typed", "#BPMS:0.000=1.000;", set("BPMS", "0=150, 4=75"), "#BPMS:0=150, 4=75;");
    row("an .sm's header", "#NOTES:\r\n  dance-single:\r\n  :\r\n  Heavy: // a\r\n  5:\r\n:;", set("METER", "12", 0),
        "#NOTES:\r\n  dance-single:\r\n  :\r\n  Heavy: // a\r\n  12:\r\n:;");
    row("before everything", "\xEF\xBB\xBF#NOTES:dance-single:::::;\r\n", set("TITLE", "é"),
        "\xEF\xBB\xBF#TITLE:\xC3\xA9;\r\n#NOTES:dance-single:::::;\r\n");
    row("in the file's encoding", "#ARTIST:Caf\xE9 d\xE9j\xE0 vu;#TITLE:;", set("TITLE", "é"),
        "#ARTIST:Caf\xE9 d\xE9j\xE0 vu;#TITLE:\xE9;");
}

void chartRows()
{
    const QByteArray head = "#BPMS:0=120; // kept";
    const QByteArray first = "\n\n//---- a\n#NOTES:dance-single::Hard:5::\n1000 // b\n;";
    const QByteArray foreign = "\n\n#NOTES:smx-single::Hard:5::\n10001\n;";
    row("deleting", head + first + foreign + "\n", [](Transaction& e) { deleteChart(e, 0); }, head + foreign + "\n");
    row(
        "duplicating", head + first + foreign, [](Transaction& e) { duplicateChart(e, 0); },
        head + first + QByteArray(first).replace("Hard", "Medium") + foreign);
    row(
        "adding", head + foreign + "\n", [](Transaction& e) { addChart(e, *findStepsType("dance-threepanel")); },
        head + foreign +
            "\n\n//---------------dance-threepanel - ----------------\n#NOTES:\n     dance-threepanel:\n     :\n"
            "     Medium:\n     1:\n     :\n000\n000\n000\n000\n;\n");
}

} // namespace

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    static void changesOnlyWhatWasEdited_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<Edit>("change");
        QTest::addColumn<QByteArray>("after");
        noteRows();
        listRows();
        tagRows();
        chartRows();
    }

    static void changesOnlyWhatWasEdited()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const Edit, change);
        Song song = read(before).song;
        Transaction edit(song);
        change(edit);
        QTEST(written(song), "after");
        edit.undo();
        QCOMPARE(written(song), before);
    }

    static void aNotePlacedAndRemovedLeavesNoTrace()
    {
        Song song = read(smText("")).song;
        Transaction edit(song);
        put(0, 9.0 / 48)(edit);
        removeFirstIn(0)(edit);
        QCOMPARE(written(song), smText(""));
    }

    static void savesWhenAPictureWithACommaInItsNameHasGone()
    {
        const ScratchFolder folder;
        const QString picture = folder.put("a, b=c.png");
        const QByteArray changes = "#BGCHANGES:1=a, b=c.png=1=0=0=1,2=d.png=1=0=0=1;";
        Song song = readSong({smText(changes + "#TITLE:A;").toStdString(), Format::Sm, {}, folder.path()}).song;
        QCOMPARE(song.timing.lists[Background].size(), 2U);
        QVERIFY(QFile::remove(picture));
        song.tags.set({"TITLE", "B"});
        QCOMPARE(written(song), smText(changes + "#TITLE:B;"));
    }

    static void refusesWhatTheGameWouldMisread()
    {
        Song song = read(smText("")).song;
        song.timing.lists[Scroll] = {segmentAt(Row(0), 2)};
        QCOMPARE(failureOf([&] { writeSong(song); }), "would-misread");
    }
};

QTEST_APPLESS_MAIN(WritingTest)
#include "writing_test.moc"
