#include "core/chart/edits/excerpt_edits.h"
#include "core/chart/edits/note_edits.h"
#include "core/chart/edits/note_stroke.h"
#include "core/chart/edits/segment_fields.h"
#include "core/chart/edits/tag_edits.h"
#include "core/chart/segment_kinds.h"
#include "tests/support/songs.h"

#include <QTest>

using namespace footwork;
using enum SegmentKind;

namespace {

QString afterStroke(const QByteArray& notes, NoteType pen, double from, double to)
{
    Song song = read(smText("", notes)).song;
    NoteStroke stroke(song.charts[0].notes, 0, rowAt(from), {pen});
    stroke.moveTo(rowAt(to));
    Transaction edit(song);
    stroke.apply(edit, 0);
    return describe(song.charts[0].notes);
}

QString refusalOf(const QByteArray& text, const std::function<void(Transaction&)>& change)
{
    Song song = read(text).song;
    Transaction edit(song);
    return failureOf([&] { change(edit); });
}

} // namespace

class EditsTest : public QObject {
    Q_OBJECT

private slots:
    static void aStrokePlacesTogglesOrResizesANote()
    {
        const QByteArray hold = "2000\n0000\n3000\n1000\n";
        QCOMPARE(afterStroke("", NoteType::Tap, 1, 1), "1:0@1");
        QCOMPARE(afterStroke("", NoteType::Tap, 3, 1), "2:0@1+2");
        QCOMPARE(afterStroke("", NoteType::Mine, 1, 2), "4:0@1+1");
        QCOMPARE(afterStroke(hold, NoteType::Tap, 0, 0), "1:0@3");
        QCOMPARE(afterStroke(hold, NoteType::Mine, 3, 3), "2:0@0+2 M:0@3");
        QCOMPARE(afterStroke(hold, NoteType::Tap, 1, 1), "2:0@0+1 1:0@3");
        QCOMPARE(afterStroke(hold, NoteType::Tap, 2, 4), "2:0@0+4");
        QCOMPARE(afterStroke(hold, NoteType::Tap, 3, 1), "2:0@0+0.75 2:0@1+2");
        QCOMPARE(afterStroke("0000\nK[1]000\n", NoteType::Tap, 0, 3), "2:0@0+3 K:0@2[1]");
    }

    static void theStartAlwaysHasATempo()
    {
        Song song = read(sscText("#BPMS:0=100,4=200;#SCROLLS:0=2,4=3;")).song;
        Transaction edit(song);
        const Excerpt start = segmentsIn(song, 0, rowsThrough(Row(0), Row(0)));
        exchange(edit, {0}, start, start.shifted(rowAt(8)));
        QCOMPARE(describe(song.timing.lists[Bpm]), "0=100,4=200,8=100");
        QCOMPARE(describe(song.timing.lists[Scroll]), "0=1,4=3,8=2");
        exchange(edit, {0}, segmentsIn(song, 0, allRows), {});
        QCOMPARE(describe(song.timing.lists[Bpm]) + describe(song.timing.lists[Scroll]), "0=100");
    }

    static void ownTimingLeavesTheSongAlone()
    {
        Song song = read(sscText("#OFFSET:0.5;#STOPS:1=1;#BGCHANGES:0=a.png;")).song;
        Transaction edit(song);
        changeSegments(edit, {0, true}, Stop, {}, {segmentAt(rowAt(2), 2)});
        changeOffset(edit, {}, Seconds(9));
        QCOMPARE(describe(segmentsFor(song, 0, Stop)), "1=1,2=2");
        QCOMPARE(describe(segmentsFor(song, {}, Stop)), "1=1");
        QCOMPARE(describe(segmentsFor(song, 0, Background)), "0=a.png");
        QCOMPARE(song.offsetOf(0).value, 0.5);
    }

    static void refusesWhatTheGameWouldNotTake()
    {
        const auto adding = [](SegmentKind kind, const QString& value, double beat = 4) {
            return [=](Transaction& e) {
                changeSegments(e, {0}, kind, {},
                               {withSummary(infoOf(kind).standard.movedTo(rowAt(beat)), kind, value)});
            };
        };
        const auto setting = [](const char* name, const char* value, ChartIndex chart = {}) {
            return [=](Transaction& e) { setTag(e, chart, name, value); };
        };
        const QByteArray ssc = sscText("", "0001\n");
        for (const auto& change : std::initializer_list<std::function<void(Transaction&)>>{
                 adding(Bpm, "-120"),
                 adding(Bpm, "fast"),
                 adding(Bpm, "120", -1),
                 adding(Stop, "0"),
                 adding(Warp, "0.001"),
                 adding(Tickcount, "49"),
                 adding(TimeSignature, "3.5/4"),
                 adding(Label, "a,b"),
                 adding(Label, ""),
                 adding(Background, "a.xml"),
                 adding(Background, "a=b.png"),
                 setting("OFFSET", ""),
                 setting("BPMS", "0=abc"),
                 setting("BPMS", "4=100"),
                 setting("SAMPLESTART", "1:75"),
                 setting("NOTES", "1000"),
                 setting("A;B", "c"),
                 setting("METER", "5"),
                 setting("TITLE", "a", 0),
                 setting("METER", "0", 0),
                 setting("DIFFICULTY", "Insane", 0),
                 setting("STEPSTYPE", "dance-threepanel", 0),
                 [](Transaction& e) { putNotes(e, 0, 0, {{lastEditableRow + Row(1)}}); }}) {
            QCOMPARE(refusalOf(ssc, change), "refused");
        }
        for (const auto& change : std::initializer_list<std::function<void(Transaction&)>>{
                 adding(Warp, "1"), adding(Label, "a"), setting("JACKET", "a.png"), setting("CREDIT", "a", 0),
                 setting("BPMS", "0=90", 0)}) {
            QCOMPARE(refusalOf(smText(""), change), "needs-ssc");
        }
        // As a clipboard may hold them.
        for (const auto& [kind, numbers] : std::initializer_list<std::pair<SegmentKind, std::array<double, 3>>>{
                 {Speed, {2, 0, 7}}, {Combo, {3e9, 1}}, {Combo, {1.5, 1}}, {Scroll, {1e300}}, {Stop, {qQNaN()}}}) {
            const auto pasting = [of = kind, segment = Segment{{}, {}, numbers}](Transaction& e) {
                changeSegments(e, {0}, of, {}, {segment});
            };
            QCOMPARE(refusalOf(ssc, pasting), "refused");
        }
        QCOMPARE(refusalOf(smText(""), adding(Bpm, "-120")), "");
        QCOMPARE(refusalOf(sscText("#VERSION:0.59;"), adding(Warp, "1")), "needs-ssc");
    }

    static void summariesReadBack_data()
    {
        QTest::addColumn<SegmentKind>("kind");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("shown");
        const auto row = [](SegmentKind kind, const char* typed, const QString& shown) {
            QTest::newRow(typed) << kind << QString(typed) << shown;
        };
        row(Bpm, " 133,5 ", "133.5");
        row(Stop, ".5 s", "0.5s");
        row(Warp, "2b", "2b");
        row(TimeSignature, "7/8", "7/8");
        row(Combo, "2", "2x");
        row(Combo, "2x 0x", "2x 0x");
        row(Speed, "1.5 4", "1.5x 4b");
        row(Speed, "2x0.5s", "2x 0.5s");
        row(Scroll, "-1x", "-1x");
        row(Label, "a: b; #c", "a: b; #c");
    }

    static void summariesReadBack()
    {
        QFETCH(const SegmentKind, kind);
        QFETCH(const QString, typed);
        const Segment segment = withSummary(infoOf(kind).standard, kind, typed);
        QTEST(summaryOf(segment, kind), "shown");
        QVERIFY(withSummary(infoOf(kind).standard, kind, summaryOf(segment, kind)) == segment);
    }

    static void pastesByReplacingOrMerging()
    {
        const Song from = read(sscText("#STOPS:1=1;", "2000\n3100\n")).song;
        Excerpt copied = segmentsIn(from, 0, rowsThrough(Row(1), rowAt(2)));
        copied.notes = from.charts[0].notes;
        const Excerpt clip = deserialise(serialise(copied));
        QVERIFY(clip == copied);
        QVERIFY(deserialise(serialise(copied).chopped(3)).isEmpty());

        Song song = read(sscText("#STOPS:2=2;#DELAYS:2=3;", "0001\n1001\n0000\n0001\n")).song;
        const auto contents = [&] {
            return describe(song.charts[0].notes) + " | " + describe(song.timing.lists[Stop]) + " | " +
                   describe(song.timing.lists[Delay]);
        };
        Transaction merging(song);
        paste(merging, {0}, clip, {});
        QCOMPARE(contents(), "2:0@0+2 1:3@0 1:3@1 1:1@2 1:3@3 | 1=1,2=2 | 2=3");
        merging.undo();
        Transaction replacing(song);
        paste(replacing, {0}, clip, clip.extent());
        QCOMPARE(contents(), "2:0@0+2 1:1@2 1:3@3 | 1=1 | 2=3");
        QCOMPARE(failureOf([&] { paste(replacing, {0}, clip.shifted({}, 3), {}); }), "refused");
    }
};

QTEST_APPLESS_MAIN(EditsTest)
#include "edits_test.moc"
