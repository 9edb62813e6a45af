#include "core/audio/tick_sound.h"
#include "core/text/files.h"
#include "editor/chart/chart_editor.h"
#include "editor/shell/main_window.h"
#include "editor/workspaces.h"
#include "tests/core/audio/test_sounds.h"
#include "tests/editor/shell/playback/pulse_server.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace footwork;
using namespace footwork::pulse;

namespace {

Seconds at(std::int64_t frame)
{
    return timeOfFrame(AudioFrame(frame), sampleRate);
}

void addTick(Samples& samples, std::size_t frame, Tick::Kind kind)
{
    for (const float value : synthesizeTick(kind, sampleRate)) {
        for (std::int16_t& sample : samples.at(frame)) {
            sample = static_cast<std::int16_t>(std::lrint(static_cast<float>(sample) + value * fullScale));
        }
        ++frame;
    }
}

void checkHears(const Recorder& recorder, const Samples& expected)
{
    QTRY_COMPARE_WITH_TIMEOUT(recorder.heard(expected.size()).size(), expected.size(), patience);
    QCOMPARE(firstDifference(recorder.heard(expected.size()), expected), -1);
}

Transport::TickSource sourceOf(const std::vector<Tick>& ticks)
{
    return [&ticks](Range<Seconds> range) {
        std::vector<Tick> found;
        std::ranges::copy_if(ticks, std::back_inserter(found), [&](Tick tick) { return range.contains(tick.time); });
        return found;
    };
}

} // namespace

/// Plays through a private PulseAudio server, and compares what comes out with what should, frame by frame.
class PulseAudioTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_server.start(); }

    void theEditorTicksEachJudgedNoteOnItsSample()
    {
        Samples expected = noise(72'000, 3000);
        writeFile(m_folder.filePath("music.raw"),
                  {reinterpret_cast<const char*>(expected.data()), std::span(expected).size_bytes()});
        QCOMPARE(
            QProcess::execute("ffmpeg", {"-v", "error", "-f", "s16le", "-ac", "2", "-ar", QString::number(sampleRate),
                                         "-i", m_folder.filePath("music.raw"), m_folder.filePath("music.wav")}),
            0);
        writeFile(m_folder.filePath("song.ssc"),
                  "#MUSIC:music.wav;#BPMS:0=240;#STOPS:1=0.1;#WARPS:2=1;#NOTEDATA:;#STEPSTYPE:dance-single;"
                  "#NOTES:0000\n1001\n0100\n0010\n,M000\n1000\n0000\n0000;");
        // Beats 1, 3 and 5. Beat 2 is warped, and beat 4 a mine.
        for (const std::size_t frame : {12'000, 28'800, 52'800}) {
            addTick(expected, frame, Tick::Kind::Note);
        }
        Settings settings(m_folder.filePath("settings.ini"));
        settings.set(settings::musicVolume, 100);
        settings.set(settings::tickVolume, 100);
        MainWindow window(settings, m_folder.path(), makeWorkspaces(settings, m_folder.path()));
        window.open(m_folder.filePath("song.ssc"));
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        QTRY_VERIFY(!dynamic_cast<ChartEditor&>(*window.currentEditor()).state().music.isLoading());

        const Recorder recorder;
        QTRY_VERIFY_WITH_TIMEOUT(recorder.hasStarted(), patience);
        QTest::keyClick(window.focusWidget(), Qt::Key_F4);
        QTest::keyClick(window.focusWidget(), Qt::Key_Space);
        checkHears(recorder, expected);
    }

    void theEditorSaysWhileThereIsNoSound()
    {
        writeFile(m_folder.filePath("long.sm"), "#BPMS:0=1;#NOTES:dance-single::Hard:1::0000,0000,1000;");
        Settings settings(m_folder.filePath("settings.ini"));
        MainWindow window(settings, m_folder.path(), makeWorkspaces(settings, m_folder.path()));
        window.open(m_folder.filePath("long.sm"));
        Editor& editor = *window.currentEditor();
        editor.transport().play();
        QTRY_VERIFY_WITH_TIMEOUT(editor.transport().position() > Seconds(0.1), patience);
        m_server.end();
        QTRY_VERIFY_WITH_TIMEOUT(editor.notices().findChild<QWidget*>("silence"), patience);
        m_server.start();
        QTRY_VERIFY_WITH_TIMEOUT(!editor.notices().findChild<QWidget*>("silence"), patience);
        QVERIFY(editor.transport().isPlaying());
    }

    static void ticksLandOnTheirSamplesWhileTheGuiIsBlocked()
    {
        Samples expected = noise(60'000, 3000);
        Transport transport;
        transport.setSound(soundOf(expected, sampleRate));
        std::vector<Tick> ticks;
        for (int index = 0; index < 12; ++index) {
            const int frame = index * 4567;
            ticks.push_back({at(frame), static_cast<Tick::Kind>(index % 3)});
            addTick(expected, frame, ticks.back().kind);
        }
        transport.setTickSource(sourceOf(ticks));
        std::vector<Seconds> positions;
        connect(&transport, &Transport::advanced, [&](Seconds position) { positions.push_back(position); });

        const Recorder recorder;
        QTRY_VERIFY_WITH_TIMEOUT(recorder.hasStarted(), patience);
        transport.play();
        QTRY_VERIFY_WITH_TIMEOUT(transport.position() > Seconds(0.1), patience);
        QThread::msleep(300);
        transport.refreshTicks();
        checkHears(recorder, expected);
        QVERIFY(std::ranges::is_sorted(positions));
        QCOMPARE(transport.silenceReason(), "");
    }

    static void loopsToTheSample()
    {
        constexpr int start = 1000;
        constexpr int begin = 5003;
        constexpr int end = 15'010;
        Samples music = noise(20'000, 3000);
        const std::vector<Tick> ticks{{at(begin), Tick::Kind::Bar}, {at(end), Tick::Kind::Note}};
        Transport transport;
        transport.setSound(soundOf(music, sampleRate));
        transport.setTickSource(sourceOf(ticks));
        transport.setLoop(Range{at(begin), at(end)});
        transport.seek(at(start));
        addTick(music, begin, Tick::Kind::Bar);
        Samples expected(music.begin() + start, music.begin() + begin);
        for (int lap = 0; lap < 4; ++lap) {
            expected.insert(expected.end(), music.begin() + begin, music.begin() + end);
        }

        const Recorder recorder;
        QTRY_VERIFY_WITH_TIMEOUT(recorder.hasStarted(), patience);
        transport.play();
        QTRY_VERIFY_WITH_TIMEOUT(transport.position() > at(begin), patience);
        transport.setLoop(transport.loop()); // Restating the course must not be heard.
        checkHears(recorder, expected);
    }

    static void playsASoundThatArrivesLateAndSeeksToTheSample()
    {
        const auto sound = std::make_shared<Sound>();
        const Samples expected = noise(10'000, 3000);
        Transport transport;
        transport.setSound(sound);
        transport.seek(Seconds(100));
        const Recorder recorder;
        QTRY_VERIFY_WITH_TIMEOUT(recorder.hasStarted(), patience);
        transport.play();
        QTRY_VERIFY_WITH_TIMEOUT(transport.position() > Seconds(100), patience);
        sound->start(sampleRate);
        sound->append(expected);
        const Seconds arrival = transport.position();
        QTRY_VERIFY_WITH_TIMEOUT(transport.position() > arrival + Seconds(0.2), patience);
        transport.seek({});
        checkHears(recorder, expected);
    }

private:
    QTemporaryDir m_folder;
    PulseServer m_server;
};

QTEST_MAIN(PulseAudioTest)
#include "pulse_audio_test.moc"
