#include "core/audio/taps.h"
#include "core/chart/edits/beat_grid.h"
#include "core/chart/edits/beat_moves.h"
#include "tests/support/songs.h"

#include <QRandomGenerator>
#include <QTest>

using namespace footwork;

namespace {

const Target firstChart{0};

double timeOf(const Song& song, Row row)
{
    return song.gameTimingOf(0).tempo().timeAt(row).value;
}

/// The offset and the BPMs after the edit, or the code of its refusal.
QString after(const QByteArray& text, const std::function<void(Transaction&)>& change)
{
    Song song = read(text).song;
    Transaction edit(song);
    const QString refusal = failureOf([&] { change(edit); });
    return refusal.isEmpty()
               ? showNumber(song.offsetOf(0).value) + ' ' + describe(segmentsFor(song, 0, SegmentKind::Bpm))
               : refusal;
}

QString afterMove(const QByteArray& tags, double beat, double time, LaterBeats later = LaterBeats::StayPinned)
{
    return after(smText(tags),
                 [=](Transaction& edit) { moveBeat(edit, firstChart, rowAt(beat), Seconds(time), later); });
}

} // namespace

class SyncEditsTest : public QObject {
    Q_OBJECT

private slots:
    static void movesABeatBetweenItsPins()
    {
        QCOMPARE(afterMove("#BPMS:0=120,8=120;", 4, 1.6), "0 0=150,4=100,8=120");
        QCOMPARE(afterMove("#BPMS:0=120,8=120;", 4, 1.6, LaterBeats::MoveAlong), "0 0=150,8=120");
        QCOMPARE(afterMove("#BPMS:0=120,8=120;", 0, 1), "-1 0=160,8=120");
        QCOMPARE(afterMove("#BPMS:0=120,8=120;", 0, 1, LaterBeats::MoveAlong), "-1 0=120,8=120");
        QCOMPARE(afterMove("#STOPS:2=0.5;", 4, 2.1), "0 0=150,4=150");
    }

    static void carriesTheNewTempoOnUnlessAnotherWasWritten()
    {
        QCOMPARE(afterMove("", 4, 1.6), "0 0=150,4=150");
        QCOMPARE(afterMove("", 4, 1.6, LaterBeats::MoveAlong), "0 0=150");
        QCOMPARE(afterMove("#BPMS:0=120,4=120;", 4, 1.6), "0 0=150,4=150");
        QCOMPARE(afterMove("#BPMS:0=120,4=90;", 4, 1.6), "0 0=150,4=90");
        QCOMPARE(afterMove("#BPMS:;", 4, 2), "0 0=120,4=120");
    }

    static void refusesToPassAPinOrCrossANegativeValue()
    {
        QCOMPARE(afterMove("#BPMS:0=120,8=120;", 4, -0.1), "refused");
        QCOMPARE(afterMove("#BPMS:0=120,8=120;", 4, 4.1), "refused");
        QCOMPARE(afterMove("#STOPS:1=-0.5;", 4, 1.6), "refused");
        QCOMPARE(afterMove("", -1, 0), "refused");
    }

    static void randomMovesKeepEveryOtherPinAndUndo()
    {
        QRandomGenerator random(7);
        const QByteArray text =
            sscText("#OFFSET:-0.25;#BPMS:0=140,64=171.5,200=95;#STOPS:9=0.2,70=0.1;#DELAYS:33=0.3;#WARPS:90.5=0.25;");
        Song song = read(text).song;
        Transaction edit(song);
        for (int move = 0; move < 60; ++move) {
            const GameTiming before = song.gameTimingOf(0);
            const Row row = rowAt(random.bounded(220));
            const double time = timeOf(song, row) + random.bounded(0.04) - 0.02;
            moveBeat(edit, firstChart, row, Seconds(time), LaterBeats::StayPinned);
            QVERIFY(std::abs(timeOf(song, row) - time) < 1e-4);
            for (const Segment& pin : before[SegmentKind::Bpm]) {
                QVERIFY(pin.row == row ||
                        std::abs(timeOf(song, pin.row) - before.tempo().timeAt(pin.row).value) < 1e-4);
            }
        }
        QVERIFY(read(written(song)).song.timing == song.timing);
        edit.undo();
        QCOMPARE(written(song), text);
    }

    static void pinsAndUnpinsWithoutMovingOtherPins()
    {
        QCOMPARE(after(smText(""), [](Transaction& e) { pinBeat(e, firstChart, rowAt(3)); }), "0 0=120,3=120");
        const QByteArray bent = smText("#BPMS:0=150,4=100,8=77;");
        QCOMPARE(after(bent, [](Transaction& e) { unpinBeat(e, firstChart, rowAt(4)); }), "0 0=120,8=77");
        QCOMPARE(after(bent, [](Transaction& e) { unpinBeat(e, firstChart, rowAt(0)); }), "refused");
        QCOMPARE(after(bent, [](Transaction& e) { nudgeBpm(e, firstChart, rowAt(7), 0.01); }), "0 0=150,4=100.01,8=77");
    }

    static void changesKeepTheirSoundsOnlyInABareChart()
    {
        const QByteArray tags = "#BPMS:0=120,8=150;";
        const auto doubling = [](Transaction& e) { scaleTempo(e, firstChart, 2); };
        const auto later = [](Transaction& e) { moveBeatZero(e, firstChart, Beat(0.5)); };
        QCOMPARE(after(smText(tags), doubling), "0 0=240,16=300");
        QCOMPARE(after(smText(tags, "1000\n"), doubling), "0 0=240,8=300");
        QCOMPARE(after(smText(tags), later), "-0.25 0=120,7.5=150");
        QCOMPARE(after(smText(tags, "1000\n"), later), "-0.25 0=120,8=150");
        QCOMPARE(after(smText(tags), [](Transaction& e) { moveBeatZero(e, firstChart, Beat(-1)); }), "0.5 0=120,9=150");
    }

    static void laysAGridOverTheSongOrAPartOfIt()
    {
        const QByteArray text = smText("#BPMS:0=120,20=90,40=60;");
        const BeatGrid grid{Seconds(7.6), {segmentAt(Row(0), 175)}};
        QCOMPARE(after(text, [&](Transaction& e) { applyGrid(e, firstChart, grid); }), "-7.6 0=175");
        QCOMPARE(after(text, [&](Transaction& e) { applyGridIn(e, firstChart, grid, {rowAt(16), rowAt(32)}); }),
                 "0 0=120,12=150,16=175,40=60");
    }

    static void findsTheTempoOfUnevenTapsWithOneMissing()
    {
        Taps taps;
        taps.add(Seconds(1));
        QRandomGenerator random(3);
        for (int beat = 0; beat < 24; ++beat) {
            QCOMPARE(taps.pulse().has_value(), beat >= Taps::fewest);
            if (beat != 9) {
                taps.add(Seconds(10 + beat * 0.4 + random.bounded(0.04) - 0.02));
            }
        }
        const Taps::Pulse pulse = taps.pulse().value_or(Taps::Pulse{});
        QVERIFY(std::abs(pulse.bpm - 150) < 0.4 && std::abs(pulse.firstBeat.value - 10) < 0.015);
    }
};

QTEST_GUILESS_MAIN(SyncEditsTest)
#include "sync_edits_test.moc"
