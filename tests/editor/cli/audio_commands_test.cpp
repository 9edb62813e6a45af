#include "tests/core/audio/drum_machine.h"
#include "tests/editor/cli/cli_fixture.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

using namespace footwork;

class AudioCommandsTest : public QObject {
    Q_OBJECT

    /// Returns the exit status.
    int tempo(const QStringList& arguments) { return m_cli.run(QStringList{"audio", "tempo"} + arguments); }
    QJsonDocument printed() const { return QJsonDocument::fromJson(m_cli.output); }

    bool encode(const QString& name, const std::vector<StereoSample>& samples)
    {
        QProcess ffmpeg;
        ffmpeg.setWorkingDirectory(m_cli.folder.path());
        ffmpeg.start("ffmpeg", QProcess::splitCommand(u"-v error -f s16le -ac 2 -ar 22050 -i -") << name);
        ffmpeg.write(QByteArrayView(std::as_bytes(std::span(samples))).toByteArray());
        ffmpeg.closeWriteChannel();
        return ffmpeg.waitForFinished(-1) && ffmpeg.exitCode() == 0;
    }

    CliFixture m_cli;

private slots:
    void initTestCase()
    {
        const BeatTimes beats = beatsAt(0.25, 80, [](int beat) { return beat < 48 ? 140 : 175; });
        QVERIFY(encode("song.flac", DrumMachine().play(beats, DrumMachine::Style::Rock).samples()));
        QVERIFY(encode("silence.wav", std::vector<StereoSample>(50'000)));
    }

    void printsCandidatesForARange()
    {
        QCOMPARE(tempo({"song.flac", "--to", "20"}), 0);
        const QJsonValue best = printed()["candidates"][0];
        QCOMPARE(best["bpm"].toDouble(), 140);
        QVERIFY(std::abs(best["offset"].toDouble() + 0.25) < 0.001);
        QVERIFY(best["confidence"].toDouble() > 0.5);
        QCOMPARE(tempo({"song.flac", "--from", "21"}), 0);
        QCOMPARE(printed()["candidates"][0]["bpm"].toDouble(), 175);
    }

    void printsChanges()
    {
        QCOMPARE(tempo({"--changes", "song.flac"}), 0);
        QCOMPARE(printed()["bpms"].toArray(), QJsonDocument::fromJson("[[0, 140], [48, 175]]").array());
        QVERIFY(std::abs(printed()["offset"].toDouble() + 0.25) < 0.001);
        QCOMPARE(m_cli.messages, "");
    }

    void saysThatSilenceHasNoBeat()
    {
        QCOMPARE(tempo({"silence.wav"}), 0);
        QCOMPARE(printed(), QJsonDocument::fromJson(R"({"candidates": [{"bpm": 120, "offset": 0, "confidence": 0}]})"));
        QVERIFY(m_cli.messages.contains("[no-beat]"));
    }

    void refusesWhatItCannotDo()
    {
        QCOMPARE(tempo({"missing.ogg"}), 1);
        QVERIFY(m_cli.messages.contains("missing.ogg"));
        QCOMPARE(tempo({"song.flac", "--from", "500"}), 1);
        QVERIFY(m_cli.messages.contains("[past-the-end]"));
        QCOMPARE(tempo({"song.flac", "--from", "9", "--to", "3"}), 2);
        QCOMPARE(tempo({"song.flac", "--from", "1,5"}), 2);
    }
};

QTEST_GUILESS_MAIN(AudioCommandsTest)
#include "audio_commands_test.moc"
