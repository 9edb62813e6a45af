#include "core/media/decoder.h"
#include "core/text/diagnostic.h"
#include "core/text/files.h"
#include "tests/core/audio/bursts.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace footwork;

namespace {

constexpr int sourceLength = 30'000;
/// LAME's 576 samples and the decoder's 529.
constexpr int mp3Delay = 1105;

QByteArray contents(const QString& path)
{
    return QByteArray::fromStdString(readFile(path));
}

/// Quiet noise, so that every packet holds something, with a loud burst near the end.
std::vector<StereoSample> source()
{
    return withBurst(noise(sourceLength, 1000));
}

/// Encodes the source as if it had been recorded at `sampleRate`.
bool encode(const QString& path, const QString& options, int sampleRate = 44'100)
{
    const QString command = QString("-v error -y -f s16le -ac 2 -ar %1 -i source.raw %2").arg(sampleRate).arg(options);
    return QProcess::execute("ffmpeg", QProcess::splitCommand(command) << "file:" + path) == 0;
}

std::unique_ptr<Sound> decoded(const QString& path)
{
    auto sound = std::make_unique<Sound>();
    decodeAudio(path, *sound, {});
    return sound;
}

Diagnostic refusal(const QString& path)
{
    try {
        decoded(path);
    } catch (const Failure& failure) {
        return failure.diagnostic();
    }
    return {};
}

/// At 48 kHz and 128 kbit/s, every frame is this long.
constexpr qsizetype mp3FrameSize = 384;

/// Frames only, so that tests can count them.
QByteArray bareMp3(const QString& options)
{
    return encode("bare.mp3", "-id3v2_version 0 " + options, 48'000) ? contents("bare.mp3") : QByteArray();
}

int latenessOfMp3(const QByteArray& bytes)
{
    writeFile("patched.mp3", bytes.toStdString());
    return lateness(*decoded("patched.mp3"));
}

/// A silent 384-byte stereo frame that carries a CRC.
QByteArray frameWithCrc(bool good)
{
    QByteArray frame = QByteArray::fromHex("fffa9400").leftJustified(mp3FrameSize, 0);
    unsigned crc = 0xffff;
    for (const char byte : frame.mid(2, 2) + frame.mid(6, 32)) {
        crc ^= static_cast<unsigned>(static_cast<unsigned char>(byte)) << 8;
        for (int bit = 0; bit < 8; ++bit) {
            crc = (crc << 1) ^ ((crc & 0x8000) != 0 ? 0x8005 : 0);
        }
    }
    frame[4] = static_cast<char>(crc >> 8);
    frame[5] = static_cast<char>(good ? crc : ~crc);
    return frame;
}

} // namespace

class DecoderTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY(QDir::setCurrent(m_folder.path()));
        writeFile("source.raw", rawBytesOf(source()).toStdString());
    }

    static void cleanupTestCase() { QDir::setCurrent(QDir::tempPath()); }

    static void putsSoundWhereTheGameDoes_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("sampleRate");
        QTest::addColumn<int>("late");
        const auto row = [](const char* path, const QString& options, int sampleRate, int late) {
            QTest::newRow(path) << QString::fromUtf8(path) << options << sampleRate << late;
        };
        const QString cover = "-f lavfi -i color=s=16x16:d=0.04 -map 0 -map 1 -c:v png -disposition:v attached_pic";
        row("vorbis.ogg", "-c:a libvorbis", 44'100, 0);
        row("opus.opus", "-c:a libopus", 48'000, 0);
        row("曲 é.wav", "-c:a pcm_s24le", 48'000, 0);
        row("surround.flac", "-ac 6", 44'100, 0);
        row("cover.flac", cover, 44'100, 0);
        row("no-mark.mp3", "-write_xing 0", 44'100, mp3Delay);
        row("xing.mp3", "-q:a 2", 44'100, mp3Delay);
        row("xing-mono.mp3", "-q:a 2 -ac 1", 44'100, mp3Delay);
        row("xing-mpeg2.mp3", "-q:a 2", 22'050, mp3Delay);
        row("info.mp3", "", 44'100, mp3Delay + 1152);
        row("info-mono.mp3", "-ac 1", 44'100, mp3Delay + 1152);
        row("info-32k.mp3", "", 32'000, mp3Delay + 1152);
        row("info-cover.mp3", cover, 48'000, mp3Delay + 1152);
        row("info-long-tag.mp3", "-metadata comment=" + QString(40'000, 'x'), 44'100, mp3Delay + 1152);
        row("info-mpeg2.mp3", "", 22'050, mp3Delay + 576);
        row("info-mpeg2-mono.mp3", "-ac 1", 24'000, mp3Delay + 576);
        row("info-mpeg2.5.mp3", "", 11'025, mp3Delay + 576);
    }

    static void putsSoundWhereTheGameDoes()
    {
        QFETCH(QString, path);
        QFETCH(QString, options);
        QFETCH(int, sampleRate);
        QFETCH(int, late);
        QVERIFY(encode(path, options, sampleRate));
        const auto sound = decoded(path);
        QCOMPARE(sound->sampleRate(), sampleRate);
        QCOMPARE(lateness(*sound), late);
        QVERIFY(sound->frames().value >= sourceLength + late);
    }

    static void reducesHighRatesWithoutMovingTheSound()
    {
        for (const auto& [fileRate, heldRate] : {std::pair(96'000, 48'000), {176'400, 44'100}, {64'000, 48'000}}) {
            QVERIFY(encode("high.flac", "-ar " + QString::number(fileRate), heldRate));
            const auto sound = decoded("high.flac");
            QCOMPARE(sound->sampleRate(), heldRate);
            QCOMPARE(lateness(*sound), 0);
            QVERIFY(std::abs(sound->frames().value - sourceLength) <= 1);
        }
    }

    static void followsTheGameOnUnusualMarks()
    {
        const QByteArray xing = bareMp3("-q:a 2");
        QCOMPARE(xing.indexOf("Xing"), 36);
        QByteArray withCrc = xing;
        withCrc[1] = '\xfa';
        QCOMPARE(latenessOfMp3(withCrc), mp3Delay + 1152);
        QCOMPARE(latenessOfMp3(withCrc.replace(36, 6, QByteArray("\0\0Xing", 6))), mp3Delay);

        const QByteArray info = bareMp3("-b:a 128k");
        const QByteArray tag = QByteArray::fromHex("49443303000000000100") + QByteArray(128, 0);
        QCOMPARE(latenessOfMp3(tag + tag + info), mp3Delay + 1152);
        QCOMPARE(latenessOfMp3(tag + QByteArray(100, 0) + info), mp3Delay + 1152);
        QCOMPARE(latenessOfMp3(tag + QByteArray(100, 0) + xing), mp3Delay);
    }

    static void followsTheGameOnBrokenFrames()
    {
        const QByteArray mp3 = bareMp3("-b:a 128k -write_xing 0");
        const auto edited = [&](qsizetype offset, qsizetype size, const QByteArray& bytes) {
            return latenessOfMp3(QByteArray(mp3).replace(5 * mp3FrameSize + offset, size, bytes));
        };
        QCOMPARE(latenessOfMp3(mp3.mid(3 * mp3FrameSize)), mp3Delay - 3 * 1152); // Its bit reservoir is missing.
        QCOMPARE(edited(4, 200, QByteArray(200, '\xfe')), mp3Delay);
        QCOMPARE(edited(0, mp3FrameSize, frameWithCrc(true)), mp3Delay);
        QCOMPARE(edited(0, mp3FrameSize, frameWithCrc(false)), mp3Delay - 1152);
    }

    static void keepsTimeAcrossDamage_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("damaged.flac") << "-frame_size 1152";
        QTest::newRow("damaged.ogg") << "-c:a libvorbis -q:a 8 -page_duration 60000";
        QTest::newRow("damaged.opus") << "-c:a libopus -page_duration 40000";
    }

    static void keepsTimeAcrossDamage()
    {
        QFETCH(QString, options);
        const QString path = QTest::currentDataTag();
        QVERIFY(encode(path, options, 48'000));
        const AudioFrame length = decoded(path)->frames();
        QByteArray bytes = contents(path);
        writeFile(path, bytes.replace(bytes.size() * 2 / 5, 300, QByteArray(300, 0)).toStdString());
        const auto sound = decoded(path);
        QCOMPARE(lateness(*sound), 0);
        QCOMPARE(sound->frames().value, length.value);
    }

    static void copiesMonoToBothSidesUnchanged()
    {
        QVERIFY(encode("mono.wav", "-af pan=mono|c0=c0"));
        const auto sound = decoded("mono.wav");
        QCOMPARE(sound->frames().value, sourceLength);
        for (AudioFrame frame; const StereoSample sample : source()) {
            QCOMPARE(sound->sample(frame, 0) * fullScale, static_cast<float>(sample[0]));
            QCOMPARE(sound->sample(frame, 1) * fullScale, static_cast<float>(sample[0]));
            ++frame.value;
        }
    }

    static void namesTheFileThatIsNotAudio()
    {
        writeFile("empty.ogg", "");
        writeFile("text.mp3", QByteArray("#TITLE:Not audio;\n").repeated(300).toStdString());
        QVERIFY(encode("no-frames.wav", "-t 0"));
        for (const QString path : {"missing.ogg", "empty.ogg", "text.mp3", "no-frames.wav", "."}) {
            const Diagnostic problem = refusal(path);
            QCOMPARE(problem.file, path);
            QVERIFY(problem.message.contains(path));
        }
        QVERIFY_THROWS_EXCEPTION(Failure, readAudioTags("text.mp3"));
    }

    static void readsOnlyTheNamedLocalFile()
    {
        QVERIFY(encode("real.wav", ""));
        QCOMPARE(refusal("concat:real.wav").code, "audio-unreadable");
        QCOMPARE(refusal("file:real.wav").code, "audio-unreadable");
        writeFile("list.wav", "ffconcat version 1.0\nfile real.wav\n");
        QCOMPARE(refusal("list.wav").code, "audio-format");
        writeFile("list.m3u8", "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nreal.wav\n#EXT-X-ENDLIST\n");
        QCOMPARE(refusal("list.m3u8").code, "audio-format");
        QVERIFY(QFile::copy("real.wav", "concat:other.wav"));
        QCOMPARE(decoded("concat:other.wav")->frames().value, sourceLength);
    }

    static void refusesALongFileBeforeDecodingIt()
    {
        QVERIFY(encode("long.flac", ""));
        constexpr qsizetype frameCountOffset = 22;
        writeFile("long.flac", contents("long.flac").replace(frameCountOffset, 1, "\x7f").toStdString());
        QCOMPARE(refusal("long.flac").code, "audio-too-long");

        // Silent frames of 72 ms, and no header that states their number.
        writeFile("long.mp3", QByteArray::fromHex("ffe318c0").leftJustified(72, 0).repeated(301'000).toStdString());
        Sound sound;
        QVERIFY_THROWS_EXCEPTION(Failure, decodeAudio("long.mp3", sound, {}));
        QCOMPARE(sound.frames(), AudioFrame());
        QCOMPARE(refusal("long.mp3").code, "audio-too-long");
    }

    static void stopsWhenAsked()
    {
        QVERIFY(encode("stop.wav", ""));
        std::stop_source stop;
        stop.request_stop();
        Sound sound;
        decodeAudio("stop.wav", sound, stop.get_token());
        QCOMPARE(sound.frames().value, 0);
    }

    static void readsTags()
    {
        for (const QString path : {"tags.ogg", "tags.mp3", "tags.flac"}) {
            QVERIFY(encode(path, "-metadata title=ソラ -metadata artist=Zoë"));
            const AudioTags tags = readAudioTags(path);
            QCOMPARE(tags.title, "ソラ");
            QCOMPARE(tags.artist, "Zoë");
        }
    }

private:
    QTemporaryDir m_folder;
};

QTEST_GUILESS_MAIN(DecoderTest)
#include "decoder_test.moc"
