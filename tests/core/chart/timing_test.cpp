#include "core/chart/snap.h"
#include "core/chart/ticks.h"
#include "tests/support/songs.h"

#include <QTest>

using namespace footwork;
using enum SegmentKind;

namespace {

GameTiming timingOf(const QByteArray& tags)
{
    return read(sscText(tags)).song.gameTimingOf(0);
}

QString describe(const std::vector<Tick>& ticks)
{
    QStringList times;
    for (const Tick& tick : ticks) {
        times += showNumber(tick.time.value) + (tick.kind == Tick::Kind::Bar ? "!" : "");
    }
    return times.join(' ');
}

} // namespace

class TimingTest : public QObject {
    Q_OBJECT

private slots:
    static void aDelayComesBeforeItsRowAndAStopAfter()
    {
        const TempoMap tempo = timingOf("#OFFSET:-1;#BPMS:0=120,2=60;#DELAYS:2=0.25;#STOPS:2=0.5;").tempo();
        QCOMPARE(tempo.timeAt(rowAt(-1)).value, 0.5);
        QCOMPARE(tempo.timeAt(rowAt(2)).value, 2.25);
        QCOMPARE(tempo.timeAt(rowAt(3)).value, 3.75);
        for (const double time : {2.0, 2.1, 2.25, 2.7}) {
            QCOMPARE(tempo.beatAt(Seconds(time)).value, 2.0);
        }
        QCOMPARE(tempo.beatAt(Seconds(3.25)).value, 2.5);
        QCOMPARE(tempo.bpmAt(Seconds(2.1)), 60.0);
    }

    static void warpsTakeNoTimeButTheirPausesDo()
    {
        const GameTiming timing = timingOf("#WARPS:2=4,3=1;#STOPS:2.5=1;#BPMS:0=120,5=60;#FAKES:8=1;");
        QCOMPARE(timing.tempo().timeAt(rowAt(7)).value, 3.0);
        QCOMPARE(timing.tempo().beatAt(Seconds(1)).value, 2.5);
        QCOMPARE(timing.tempo().beatAt(Seconds(2)).value, 6.0);
        QString judged;
        for (const double beat : {1.0, 2.0, 2.5, 3.0, 4.0, 6.0, 8.0, 9.0}) {
            judged += timing.isJudged(rowAt(beat)) ? 'y' : 'n';
        }
        // Beat 4 is judged because only the latest warp is asked.
        QCOMPARE(judged, "ynynyyny");
    }

    static void walkerAgreesWithSearching()
    {
        const TempoMap tempo = timingOf("#WARPS:2=1;#STOPS:1=1,2.5=1;#DELAYS:-1=1,4=2;#BPMS:0=120,5=77;").tempo();
        TempoMap::Walker walker(tempo);
        for (Row row(-100); row < Row(400); row += Row(1)) {
            QCOMPARE(walker.timeAt(row).value, tempo.timeAt(row).value);
        }
    }

    static void turnsNegativesIntoWarps_data()
    {
        QTest::addColumn<QByteArray>("tags");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* tags, const QString& result) {
            QTest::newRow(tags) << QByteArray(tags) << result;
        };
        row("#BPMS:0=120,4=-120,6=120;", "0=120 |  | 4=4");
        row("#BPMS:0=120,4=-480,6=180;", "0=120,4=180 |  | 4=2.75");
        row("#BPMS:0=120,4=10000000,6=120;", "0=120 |  | 4=2");
        row("#BPMS:0=120,4=-120,6=120;#STOPS:4=0.25;", "0=120 | 4=0.25 | 4=4");
        row("#STOPS:4=-0.13;", "0=120 |  | 4=0.25");
        row("#STOPS:4=-1,5=0.8;", "0=120 | 5=0.3 | 4=1");
        row("#BPMS:0=-120,2=150;", "0=150 |  | ");
    }

    static void turnsNegativesIntoWarps()
    {
        QFETCH(const QByteArray, tags);
        const GameTiming timing = read(smText(tags)).song.gameTimingOf(0);
        QTEST(QStringList({describe(timing[Bpm]), describe(timing[Stop]), describe(timing[Warp])}).join(" | "),
              "result");
    }

    static void scrollsAddUpAndSpeedsRamp()
    {
        const GameTiming timing = timingOf("#SCROLLS:4=0.5,8=-1;#SPEEDS:2=3=2=0,8=1=1=1;#STOPS:3=1;");
        QCOMPARE(timing.positionAt(Beat(2)), 1.0);
        QCOMPARE(timing.positionAt(Beat(9.5)), 2.5);
        QCOMPARE(timing.speedAt(Seconds(0.5)), 1.0);
        QCOMPARE(timing.speedAt(Seconds(2)), 2.0);
        QCOMPARE(timing.speedAt(Seconds(5.25)), 2.5);
    }

    static void barsFollowTimeSignatures()
    {
        const Bars bars = timingOf("#TIMESIGNATURES:0=3=4,4=7=8;").bars();
        QVERIFY(bars.at(rowAt(3.5)).rows == Range(rowAt(3), rowAt(4)));
        QCOMPARE(bars.at(rowAt(7.5)).number, 3);
        QCOMPARE(bars.at(rowAt(7.5)).pulse, rowAt(0.5));
        QCOMPARE(bars.startOf(4), rowAt(11));
        QCOMPARE(bars.at(rowAt(-1)).number, -1);
    }

    static void snapsStepToTheirOwnLines()
    {
        QCOMPARE(Snap(4).stepped(Beat(1), 2), rowAt(3));
        QCOMPARE(Snap(4).stepped(Beat(0.75), 1), rowAt(1));
        QCOMPARE(Snap(4).stepped(Beat(1.25), -1), rowAt(1));
        Row row;
        for (int line = 0; line < 20; ++line) {
            row = Snap(20).stepped(toBeat(row), 1);
        }
        QCOMPARE(row, rowAt(4));
        QCOMPARE(Snap(20).finer(), Snap(24));
        QCOMPARE(Snap(20).coarser(), Snap(16));
        QCOMPARE(quantisations.at(quantisationOf(rowAt(4.0 / 3))), 12);
    }

    static void ticksOnlyWhatIsStepped()
    {
        const Song song =
            read(sscText("#WARPS:4=2;#TIMESIGNATURES:0=3=4;", "1100\nM000\n2F00\n3L00\n,1000\n0100\n0010\nF00K\n"))
                .song;
        const GameTiming timing = song.gameTimingOf(0);
        QCOMPARE(describe(noteTicks(song.charts[0].notes, timing, {Seconds(-1), Seconds(9)})), "0 1 1.5 2");
        QCOMPARE(describe(noteTicks(song.charts[0].notes, timing, {Seconds(1), Seconds(2)})), "1 1.5");
        QCOMPARE(describe(metronomeTicks(timing, {Seconds(-1), Seconds(4)})), "0! 0.5 1 1.5! 2! 2.5 3 3.5!");
        QVERIFY(metronomeTicks(timingOf("#BPMS:0=9000000;"), {Seconds(0), Seconds(30)}).size() <= 1001);
    }
};

QTEST_APPLESS_MAIN(TimingTest)
#include "timing_test.moc"
