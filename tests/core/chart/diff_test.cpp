#include "core/chart/diff/song_diff.h"
#include "tests/support/songs.h"

#include <QRandomGenerator>
#include <QTest>

using namespace footwork;

namespace {

QStringList differences(const QByteArray& before, const QByteArray& after)
{
    QStringList lines;
    for (const PartDiff& part : diffSongs(read(before).song, read(after).song)) {
        for (const Difference& difference : part.differences) {
            lines += difference.message;
        }
    }
    return lines;
}

QString noteDifferences(const QByteArray& before, const QByteArray& after)
{
    return differences(smText("", before), smText("", after)).join('|');
}

QByteArray randomMeasures(QRandomGenerator& random, int count)
{
    QByteArray text;
    for (int line = 1; line <= count * 4; ++line) {
        QByteArray cells = "0000";
        cells[random.bounded(4)] = "011M"[random.bounded(4)];
        text += cells + (line % 4 == 0 ? "\n,\n" : "\n");
    }
    return text;
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT

private slots:
    static void namesSingleNotes()
    {
        QCOMPARE(noteDifferences("1000\n,\n0100\n", "1000\n,\n0101\n"),
                 "Bar 1: 1 note added (tap at beat 4, column 4)");
        QCOMPARE(noteDifferences("1000\n0100\n", "1000\n"), "Bar 0: 1 note removed (tap at beat 2, column 2)");
        QCOMPARE(noteDifferences("1000\n0000\n", "2000\n3000\n"),
                 "Bar 0: 1 note changed in type or length (tap to 2-beat hold at beat 0, column 1)");
        QCOMPARE(noteDifferences("1000\n0100\n0000\n0000\n", "0010\n0000\n0100\n0000\n"),
                 "Bar 0: 2 notes moved (beat 0, column 1 to beat 0, column 3; beat 1, column 2 to beat 2, column 2)");
    }

    static void seesPassages()
    {
        QCOMPARE(noteDifferences("1000\n,1000\n0100\n0001\n0010\n,1000\n,1000\n",
                                 "1000\n,0001\n0100\n1000\n0010\n,0001\n,1000\n"),
                 "Bars 1–2: 5 notes mirrored left to right");
        const QByteArray stream = "1000\n0100\n0010\n0001\n,0100\n1000\n0001\n0010\n,1100\n0011\n";
        QCOMPARE(noteDifferences("1001\n," + stream, "1001\n,0000\n," + stream),
                 "Bars 2–4: 12 notes moved 4 beats later");
        QCOMPARE(noteDifferences(stream, stream + ',' + stream), "Bars 3–5: 12 notes added");
    }

    static void saysHowFarTimingMovesNotes()
    {
        const QByteArray notes = "1000\n,\n0100\n,\n0010\n";
        QCOMPARE(differences(smText("#OFFSET:0;#TITLE:A;", notes), smText("#OFFSET:0.009;#TITLE:B;", notes)),
                 QStringList({"#TITLE changed from “A” to “B”", "Offset changed from 0 to 0.009",
                              "Bars 0–2: the timing makes 3 notes come 9 ms earlier"}));
        QCOMPARE(differences(smText("", notes), smText("#STOPS:2=0.25,6=0.25;", notes)),
                 QStringList({"Bar 0: Stop at beat 2 added: 0.25 s", "Bar 1: Stop at beat 6 added: 0.25 s",
                              "Bars 1–2: the timing makes 2 notes come up to 500 ms later"}));

        const QByteArray stream = "1000\n0100\n0010\n0001\n,0100\n1000\n0001\n0010\n,1100\n0011\n";
        const QStringList inserted =
            differences(smText("#STOPS:5=1;", "1001\n," + stream), smText("#STOPS:9=1;", "1001\n,0000\n," + stream));
        QCOMPARE(inserted.filter("notes"), QStringList("Bars 2–4: 12 notes moved 4 beats later"));
    }

    static void followsChartsAndIgnoresSpelling()
    {
        const QByteArray easy = "#NOTES:dance-single::Easy:2::0100;";
        QCOMPARE(differences(smText("#SAMPLESTART:1;", "1000\n") + easy,
                             easy + smText("#BPMS:0.000=120.00;// x\n#GENRE:;#SAMPLESTART:1.0;", "1000\n0000\n")),
                 QStringList());
        QCOMPARE(differences(smText("", "1000\n") + easy, smText("", "1000\n").replace("Hard", "Challenge")),
                 QStringList({"#DIFFICULTY changed from “Hard” to “Challenge”", "Chart removed, with 1 note"}));
    }

    static void accountsForEveryNote()
    {
        for (quint32 seed = 0; seed < 200; ++seed) {
            QRandomGenerator random(seed);
            const QByteArray shared = randomMeasures(random, 4);
            const Song before = read(smText("", randomMeasures(random, random.bounded(4)) + shared)).song;
            const Song after = read(smText("", randomMeasures(random, random.bounded(4)) + shared)).song;
            std::size_t count = noteCount(before.charts[0].notes);
            const std::vector<PartDiff> parts = diffSongs(before, after);
            for (const Difference& difference : parts.empty() ? Differences() : parts[0].differences) {
                count += difference.kind == DifferenceKind::NotesAdded ? difference.count : 0;
                count -= difference.kind == DifferenceKind::NotesRemoved ? difference.count : 0;
            }
            QCOMPARE(count, noteCount(after.charts[0].notes));
            QCOMPARE(parts.empty(), before.charts[0].notes == after.charts[0].notes);
        }
    }
};

QTEST_GUILESS_MAIN(DiffTest)
#include "diff_test.moc"
