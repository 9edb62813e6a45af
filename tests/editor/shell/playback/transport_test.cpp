#include "editor/shell/playback/transport.h"

#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace footwork;

namespace {

Range<Seconds> between(double begin, double end)
{
    return {Seconds(begin), Seconds(end)};
}

/// A transport whose time passes only when told to.
struct Rig {
    Seconds now{100};
    Transport transport{[this] { return now; }};

    double positionAfter(double seconds)
    {
        now += Seconds(seconds);
        return transport.position().value;
    }
};

} // namespace

class TransportTest : public QObject {
    Q_OBJECT

private slots:
    static void playsPausesAndSeeks()
    {
        Rig rig;
        const QSignalSpy changed(&rig.transport, &Transport::playingChanged);
        QSignalSpy advanced(&rig.transport, &Transport::advanced);
        rig.transport.seek(Seconds(-2));
        QCOMPARE(rig.positionAfter(1), -2.0);
        rig.transport.play();
        rig.transport.play();
        QCOMPARE(rig.positionAfter(3), 1.0);
        rig.transport.seek(Seconds(10));
        QVERIFY(advanced.isEmpty());
        QCOMPARE(rig.positionAfter(1), 11.0);
        QVERIFY(advanced.wait());
        QCOMPARE(advanced.first().first().value<Seconds>().value, 11.0);
        rig.transport.pause();
        QCOMPARE(rig.positionAfter(5), 11.0);
        QCOMPARE(changed.size(), 2);
        QVERIFY(rig.transport.silenceReason().isEmpty());
    }

    static void changesRateWithoutJumping()
    {
        Rig rig;
        rig.transport.play();
        QCOMPARE(rig.positionAfter(2), 2.0);
        rig.transport.setRate(0.5);
        QCOMPARE(rig.positionAfter(2), 3.0);
        rig.transport.setRate(9);
        QCOMPARE(rig.transport.rate(), 2.0);
        QCOMPARE(rig.positionAfter(1), 5.0);
    }

    static void latencyHoldsThePlayheadButNeverTurnsItBack()
    {
        Rig rig;
        rig.transport.setLatency(Seconds(0.25));
        rig.transport.play();
        QCOMPARE(rig.positionAfter(0.125), 0.0);
        QCOMPARE(rig.positionAfter(0.875), 0.75);
        rig.transport.setLatency(Seconds(0.5));
        QCOMPARE(rig.positionAfter(0), 0.75);
        QCOMPARE(rig.positionAfter(1), 1.5);
    }

    static void pausesAtTheEnd()
    {
        Rig rig;
        rig.transport.setEnd(Seconds(3));
        rig.transport.play();
        QCOMPARE(rig.positionAfter(5), 3.0);
        QTRY_VERIFY(!rig.transport.isPlaying());
        rig.transport.play();
        QVERIFY(!rig.transport.isPlaying());
        QCOMPARE(rig.positionAfter(1), 3.0);
    }

    static void staysInsideItsLoopWhilePlaying()
    {
        Rig rig;
        rig.transport.setEnd(Seconds(3));
        rig.transport.setLoop(between(2, 4));
        rig.transport.play();
        QCOMPARE(rig.positionAfter(1), 1.0);
        QCOMPARE(rig.positionAfter(2.5), 3.5);
        QCOMPARE(rig.positionAfter(7), 2.5);
        rig.transport.setLoop(between(1, 2));
        QCOMPARE(rig.positionAfter(0), 1.0);
        rig.transport.pause();
        rig.transport.seek(Seconds(9));
        QCOMPARE(rig.positionAfter(0), 9.0);
        rig.transport.play();
        QCOMPARE(rig.positionAfter(1.5), 1.5);
        rig.transport.setLoop(between(2, 2));
        QVERIFY(!rig.transport.loop());
        QCOMPARE(rig.positionAfter(1), 2.5);
    }

    static void asksForTicksAheadAndOnlyWhilePlaying()
    {
        std::vector<Range<Seconds>> asked;
        const auto covers = [&](double time) {
            return std::ranges::any_of(asked, [&](Range<Seconds> range) { return range.contains(Seconds(time)); });
        };
        Rig rig;
        rig.transport.setTickSource([&](Range<Seconds> range) {
            asked.push_back(range);
            return std::vector<Tick>();
        });
        rig.transport.refreshTicks();
        QVERIFY(asked.empty());
        rig.transport.play();
        QVERIFY(covers(0) && covers(20) && !covers(40));
        QCOMPARE(rig.positionAfter(20), 20.0);
        QTRY_VERIFY(covers(40));
        rig.transport.setLoop(between(100, 1000));
        rig.transport.seek(Seconds(995));
        asked.clear();
        rig.transport.refreshTicks();
        QVERIFY(covers(999) && covers(100) && covers(120) && !covers(500));
    }

    static void runsOnWithoutASoundDevice()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only PulseAudio's devices can be hidden from a test.");
#endif
        const QTemporaryDir empty;
        qputenv("PULSE_SERVER", "unix:" + empty.filePath("none").toLocal8Bit());
        Transport transport;
        const QSignalSpy changed(&transport, &Transport::silenceReasonChanged);
        QVERIFY(transport.silenceReason().isEmpty());
        transport.setEnd(Seconds(0.2));
        transport.play();
        QTRY_VERIFY_WITH_TIMEOUT(!transport.isPlaying(), 30'000);
        QCOMPARE(transport.position().value, 0.2);
        QCOMPARE(transport.silenceReason(), "No sound device was found.");
        QCOMPARE(changed.size(), 1);
    }
};

QTEST_GUILESS_MAIN(TransportTest)
#include "transport_test.moc"
