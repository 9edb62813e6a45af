#include "core/chart/analysis/statistics.h"
#include "core/chart/edits/note_edits.h"
#include "core/chart/edits/tag_edits.h"
#include "tests/support/songs.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QTest>

using namespace footwork;

namespace {

/// Runs of stream and of break by turns, in measures.
QByteArray streamAndBreaks(const QList<int>& lengths)
{
    QByteArrayList measures;
    for (bool isStream = true; const int length : lengths) {
        measures += QByteArrayList(length, QByteArray("1000\n0101\n").repeated(isStream ? 8 : 4));
        isStream = !isStream;
    }
    return measures.join(",\n");
}

ChartStatistics statisticsOf(const QByteArray& text)
{
    return statisticsAsSaved(read(text).song, 0);
}

QString hashOf(const QByteArray& minimised)
{
    return QCryptographicHash::hash(minimised, QCryptographicHash::Sha1).toHex().left(16);
}

QString describe(const NoteCounts& counts)
{
    QStringList parts;
    for (const NamedCount& named : namedCounts()) {
        if (counts.*named.count > 0) {
            parts += QString("%1 %2").arg(named.key).arg(counts.*named.count);
        }
    }
    return parts.join(", ");
}

/// With `isOdd` it has heads and tails that do not pair up, and lines of the wrong width.
QByteArray randomNoteData(QRandomGenerator& random, int columns, bool isOdd)
{
    QByteArray text;
    QList<bool> isHeld(columns);
    const QByteArray symbols = "00000000000001111124MLFK" + QByteArray(isOdd ? "3X " : "");
    const char* ending = random.bounded(2) == 0 ? "\n" : "\r\n";
    for (int line = 1; line <= 64; ++line) {
        for (int column = 0; column < columns; ++column) {
            const QByteArray choices = isHeld[column] && !isOdd ? "003" : symbols;
            char symbol = choices[random.bounded(choices.size())];
            if (line == 64) {
                symbol = isHeld[column] ? '3' : '0';
            }
            isHeld[column] = symbol == '0' ? isHeld[column] : symbol == '2' || symbol == '4';
            text += symbol;
        }
        text += ending + QByteArray(line % 16 == 0 && line < 64 ? ",  // a, comment\n" : "");
    }
    return text;
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:
    static void breaksStreamsDownAtFourLevels()
    {
        const Song song = read(smText("", streamAndBreaks({0, 2, 8, 1, 4, 3, 12, 6, 2, 40, 16, 5}))).song;
        const auto streams = streamsOf(song.charts[0].notes);
        QCOMPARE(streams.front(), (Range<Row>{rowAt(8), rowAt(40)}));
        QCOMPARE(breakdownOf(streams, BreakdownLevel::Full), "8-4 (3) 12 (6) 2 (40) 16");
        QCOMPARE(breakdownOf(streams, BreakdownLevel::Short), "8-4-12/2 | 16");
        QCOMPARE(breakdownOf(streams, BreakdownLevel::Merged), "13*-12/2 | 16");
        QCOMPARE(breakdownOf(streams, BreakdownLevel::Total), "42 Total");
        QCOMPARE(breakdownOf({}, BreakdownLevel::Short), "No Streams!");
        QCOMPARE(breakdownOf({}, BreakdownLevel::Total), "0 Total");
    }

    static void hashesTheShortestFormOfTheText_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("minimised");
        const auto add = [](const char* name, const QByteArray& text, const QByteArray& minimised) {
            QTest::newRow(name) << text << minimised;
        };
        const QByteArray notes = "1000\n0000\n0100\n0000\n,\n0000\n0000\n0000\n0000\n";
        add("plain", smText("", notes), "1000\n0100\n,\n00000.000=120.000");
        add("CRLF", smText("", notes).replace("\n", "\r\n"), "1000\n0100\n,\n00000.000=120.000");
        add("comments and spaces", smText("", "// a, b\n 10 00 \n\n0000// 1\n, // 2\n0M00\t\n"),
            "1000\n,\n0M000.000=120.000");
        add("odd count", smText("", "1000\n0000\n0000\n0000\n0000\n0000\n"), "1000\n0000\n00000.000=120.000");
        add("last comma", smText("", "1000\n,\n"), "1000\n,0.000=120.000");
        add("BPMs as written", smText("#BPMS:4.3335=-99.9996,\n0=120.0625;#STOPS:1=1;", "1000\n"),
            "10004.334=-100.000,0.000=120.063");
        add("own BPMs", sscText("", "1000\n", "#BPMS:0=90;\n"), "10000.000=90.000");
        add("empty own BPMs", sscText("", "1000\n", "#BPMS:\n;\n"), "10000.000=120.000");
    }

    static void hashesTheShortestFormOfTheText()
    {
        QFETCH(const QByteArray, text);
        QFETCH(const QByteArray, minimised);
        QCOMPARE(statisticsOf(text).grooveStats.hash, hashOf(minimised));
    }

    static void anEditedChartHasTheHashOfItsSave()
    {
        Song song = read(smText("", "1000\n0000\n0000\n0000\n")).song;
        Transaction edit(song);
        putNotes(edit, 0, 3, {{rowAt(2)}, {rowAt(4)}});
        setTag(edit, {}, "BPMS", "0=150");
        QCOMPARE(statisticsAsSaved(song, 0).grooveStats.hash, hashOf("1000\n0001\n,\n00010.000=150.000"));
        QCOMPARE(statisticsOf(written(song)).grooveStats.hash, statisticsAsSaved(song, 0).grooveStats.hash);
    }

    static void countsWhatTheGameJudges()
    {
        const ChartStatistics statistics =
            statisticsOf(sscText("#FAKES:6=1;", "2400\n0010\n3300\n1101\n,\nM00L\nF000\n11M0\n0020\n"));
        QCOMPARE(describe(statistics.counts),
                 "notes 7, steps 4, jumps 2, hands 2, holds 1, rolls 1, mines 1, lifts 1, fakes 4");
        QCOMPARE(statistics.peakNotesPerSecond, 1.5);
        QCOMPARE(statistics.density.at(1).notesPerSecond, 0.5);
        QCOMPARE(statistics.length.value, 3.0);
    }

    static void aWarpedMeasureMakesNoPeak()
    {
        QCOMPARE(statisticsOf(sscText("#WARPS:4.1=3.9;", streamAndBreaks({2}))).peakNotesPerSecond, 8.0);
        QCOMPARE(statisticsOf(smText("")).peakNotesPerSecond, 0.0);
    }

    static void countsAMeasureThatIsFullOfOneKind()
    {
        const auto countsOf = [](const char* line) {
            const QByteArray notes = QByteArray(line).repeated(rowsPerMeasure);
            return describe(statisticsOf(sscText("", notes).replace("dance-single", "bm-double5")).counts);
        };
        QCOMPARE(countsOf("MMMMMMMMMMMM\n"), "mines 2304");
        QCOMPARE(countsOf("FFFFFFFFFFFF\n"), "fakes 2304");
        QCOMPARE(countsOf("111111111111\n"), "notes 2304, steps 192, jumps 192, hands 192");
    }

    static void countingTheTextEqualsCountingTheNotes()
    {
        const std::array types{"dance-single",     "pump-single", "dance-double", "pump-double",
                               "dance-threepanel", "bm-double5",  "bm-double7"};
        for (quint32 seed = 0; seed < 560; ++seed) {
            QRandomGenerator random(seed);
            const StepsType& type = *findStepsType(types.at(seed % types.size()));
            const bool isOdd = seed % 4 == 0;
            const QByteArray notes = randomNoteData(random, static_cast<int>(type.columns), isOdd);
            const Song song =
                read(sscText(seed % 3 == 0 ? "#WARPS:2=1.5;#FAKES:9=2;" : "", notes).replace("dance-single", type.name))
                    .song;
            const GameTiming timing = song.gameTimingOf(0);
            QVERIFY2(statisticsAsSaved(song, 0).counts == countNotes(song.charts[0].notes, timing), notes);
            TextCounter counter(type.columns, timing);
            for (MeasureScanner measure({notes.begin(), notes.end()}); measure.next();) {
                counter.add(measure);
            }
            QVERIFY2(isOdd || counter.finish(), notes);
        }
    }
};

QTEST_GUILESS_MAIN(StatisticsTest)
#include "statistics_test.moc"
