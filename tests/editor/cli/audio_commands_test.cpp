#include "tests/core/audio/drum_machine.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace footwork;

class AudioCommandsTest : public QObject {
    Q_OBJECT

    /// Returns the exit status.
    int tempo(const QStringList& arguments)
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(CLI, QStringList{"audio", "tempo"} + arguments);
        process.waitForFinished(-1);
        m_output = QJsonDocument::fromJson(process.readAllStandardOutput());
        m_messages = process.readAllStandardError();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    bool encode(const QString& name, const std::vector<StereoSample>& samples)
    {
        QProcess ffmpeg;
        ffmpeg.setWorkingDirectory(m_folder.path());
        ffmpeg.start("ffmpeg", QProcess::splitCommand(u"-v error -f s16le -ac 2 -ar 22050 -i -") << name);
        ffmpeg.write(QByteArrayView(std::as_bytes(std::span(samples))).toByteArray());
        ffmpeg.closeWriteChannel();
        return ffmpeg.waitForFinished(-1) && ffmpeg.exitCode() == 0;
    }

    QTemporaryDir m_folder;
    QJsonDocument m_output;
    QString m_messages;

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
        const QJsonValue best = m_output["candidates"][0];
        QCOMPARE(best["bpm"].toDouble(), 140);
        QVERIFY(std::abs(best["offset"].toDouble() + 0.25) < 0.001);
        QVERIFY(best["confidence"].toDouble() > 0.5);
        QCOMPARE(tempo({"song.flac", "--from", "21"}), 0);
        QCOMPARE(m_output["candidates"][0]["bpm"].toDouble(), 175);
    }

    void printsChanges()
    {
        QCOMPARE(tempo({"--changes", "song.flac"}), 0);
        QCOMPARE(m_output["bpms"].toArray(), QJsonDocument::fromJson("[[0, 140], [48, 175]]").array());
        QVERIFY(std::abs(m_output["offset"].toDouble() + 0.25) < 0.001);
        QCOMPARE(m_messages, "");
    }

    void saysThatSilenceHasNoBeat()
    {
        QCOMPARE(tempo({"silence.wav"}), 0);
        QCOMPARE(m_output, QJsonDocument::fromJson(R"({"candidates": [{"bpm": 120, "offset": 0, "confidence": 0}]})"));
        QVERIFY(m_messages.contains("[no-beat]"));
    }

    void refusesWhatItCannotDo()
    {
        QCOMPARE(tempo({"missing.ogg"}), 1);
        QVERIFY(m_messages.contains("missing.ogg"));
        QCOMPARE(tempo({"song.flac", "--from", "500"}), 1);
        QVERIFY(m_messages.contains("[past-the-end]"));
        QCOMPARE(tempo({"song.flac", "--from", "9", "--to", "3"}), 2);
        QCOMPARE(tempo({"song.flac", "--from", "1,5"}), 2);
    }
};

QTEST_GUILESS_MAIN(AudioCommandsTest)
#include "audio_commands_test.moc"
