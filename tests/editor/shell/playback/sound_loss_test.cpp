#include "editor/shell/playback/audio_output.h"
#include "editor/shell/playback/transport.h"
#include "tests/core/audio/test_sounds.h"
#include "tests/editor/shell/playback/pulse_server.h"

#include <QSignalSpy>

#include <thread>

using namespace footwork;
using namespace footwork::pulse;

namespace {

void waitForAdvance(const Transport& transport)
{
    const Seconds from = transport.position();
    QTRY_VERIFY_WITH_TIMEOUT(transport.position() > from + Seconds(0.1), patience);
}

void waitForSound(const Transport& transport)
{
    QTRY_COMPARE_WITH_TIMEOUT(transport.silenceReason(), "", patience);
    const Recorder recorder;
    QTRY_VERIFY_WITH_TIMEOUT(!recorder.heard(1).empty(), patience);
}

/// Playback runs on without the device, is heard again when that is back, and the playhead never turns back.
void checkSurvives(const std::function<void()>& lose, const std::function<void()>& restore)
{
    Transport transport;
    transport.setSound(soundOf(noise(std::size_t{120} * sampleRate, 3000), sampleRate));
    std::vector<Seconds> positions;
    QObject::connect(&transport, &Transport::advanced, [&](Seconds position) { positions.push_back(position); });
    transport.play();
    waitForAdvance(transport);
    lose();
    QTRY_COMPARE_WITH_TIMEOUT(transport.silenceReason(), "The sound device was lost.", patience);
    waitForAdvance(transport);
    restore();
    waitForSound(transport);
    QVERIFY(std::ranges::is_sorted(positions));
}

} // namespace

/// Takes a private PulseAudio server, or its sink, away from playback.
class SoundLossTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_server.start(); }
    void cleanup() { m_server.end(); }

    void theServerDiesAndStartsAgain()
    {
        checkSurvives([this] { m_server.end(); }, [this] { m_server.start(); });
    }

    void theServerHangsAndGoesOn()
    {
        checkSurvives([this] { m_server.freeze(true); }, [this] { m_server.freeze(false); });
    }

    static void theSinkGoesAndComesBack() { checkSurvives(PulseServer::removeSink, PulseServer::addSink); }

    void aDeviceThatComesLateIsTakenUp()
    {
        m_server.end();
        Transport transport;
        transport.setSound(soundOf(noise(sampleRate, 3000), sampleRate));
        transport.play();
        waitForAdvance(transport);
        QCOMPARE(transport.silenceReason(), "No sound device was found.");
        transport.pause();
        m_server.start();
        transport.setLoop(Range{Seconds(0), Seconds(1)});
        transport.play();
        waitForSound(transport);
    }

    static void playingWithoutASinkNeitherHangsNorStops()
    {
        PulseServer::removeSink();
        Transport transport;
        transport.play();
        waitForAdvance(transport);
        QCOMPARE(transport.silenceReason(), "No sound device was found.");
    }

    /// Chiefly for ThreadSanitizer.
    static void playsThroughChangesWhileTheSoundArrives()
    {
        const auto sound = std::make_shared<Sound>();
        Transport transport;
        transport.setSound(sound);
        transport.setTickSource(
            [](Range<Seconds> range) { return std::vector{Tick{range.begin + Seconds(1.01), Tick::Kind::Note}}; });
        transport.play();
        const std::jthread decoder([&sound] {
            sound->start(sampleRate);
            for (const Samples part = noise(4800, 3000); sound->duration() < Seconds(60); QThread::msleep(1)) {
                sound->append(part);
            }
        });
        for (int step = 0; step < 60; ++step) {
            transport.setRate(step % 3 == 0 ? 1 : 0.5);
            transport.setKeepsPitch(step % 20 == 1);
            transport.seek(Seconds(step % 4));
            step % 10 == 4 ? transport.pause() : transport.play();
            QTest::qWait(10);
        }
        waitForSound(transport);
    }

    /// The server's word of the dropout is still on its way when the stream closes.
    static void pausingAfterADropout()
    {
        AudioOutput output;
        QSignalSpy started(&output, &AudioOutput::synchronized);
        const QSignalSpy failed(&output, &AudioOutput::failed);
        for (int run = 0; run < 5; ++run) {
            output.start(run, sampleRate, {});
            QVERIFY(started.wait(patience));
            QThread::msleep(40 + 20 * run);
            output.stop();
            QTest::qWait(10);
        }
        QVERIFY(failed.isEmpty());
    }

private:
    PulseServer m_server;
};

QTEST_GUILESS_MAIN(SoundLossTest)
#include "sound_loss_test.moc"
