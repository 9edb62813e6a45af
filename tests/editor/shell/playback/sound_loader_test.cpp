#include "editor/shell/playback/sound_loader.h"

#include <QSignalSpy>
#include <QTest>

using namespace footwork;

class SoundLoaderTest : public QObject {
    Q_OBJECT

private slots:
    static void loadsInTheBackground()
    {
        SoundLoader loader;
        QVERIFY(!loader.sound());
        Seconds lastReported;
        connect(&loader, &SoundLoader::progressed, [&] { lastReported = loader.sound()->duration(); });
        loader.load(SAMPLE_MUSIC);
        QVERIFY(loader.isLoading() && loader.sound());
        QTRY_VERIFY_WITH_TIMEOUT(!loader.isLoading(), 60'000);
        QVERIFY(std::abs(lastReported.value - 55.84375) < 0.03);
    }

    static void reportsAFailure()
    {
        SoundLoader loader;
        QSignalSpy failed(&loader, &SoundLoader::failed);
        loader.load("missing.ogg");
        QVERIFY(failed.wait());
        QVERIFY(failed.first().first().toString().contains("missing.ogg"));
        QVERIFY(!loader.isLoading());
    }

    static void aNewLoadReplacesTheOld()
    {
        SoundLoader loader;
        const QSignalSpy failed(&loader, &SoundLoader::failed);
        loader.load("missing.ogg");
        const auto old = loader.sound();
        loader.load(SAMPLE_MUSIC);
        QTRY_VERIFY_WITH_TIMEOUT(!loader.isLoading(), 60'000);
        QVERIFY(failed.isEmpty());
        QVERIFY(loader.sound() != old);
        QCOMPARE(loader.sound()->sampleRate(), 44'100);
    }

    static void anEmptyPathClears()
    {
        SoundLoader loader;
        loader.load(SAMPLE_MUSIC);
        const QSignalSpy progressed(&loader, &SoundLoader::progressed);
        loader.load({});
        QVERIFY(!loader.sound() && !loader.isLoading());
        QCOMPARE(progressed.size(), 1);
    }
};

QTEST_GUILESS_MAIN(SoundLoaderTest)
#include "sound_loader_test.moc"
