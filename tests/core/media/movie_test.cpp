#include "core/media/movie.h"
#include "core/text/files.h"
#include "tests/support/movies.h"
#include "tests/support/songs.h"

#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

namespace footwork {
namespace {

int frameAt(Movie& movie, double seconds)
{
    movie.moveTo(Seconds(seconds), Progress());
    alignas(32) std::array<std::uint32_t, std::size_t{32} * 24> pixels{};
    movie.copyFrame({32, 24}, {reinterpret_cast<unsigned char*>(pixels.data()), sizeof(pixels)});
    return frameNumberOf(pixels.at(32 * 12 + 16));
}

} // namespace

class MovieTest : public QObject {
    Q_OBJECT

private slots:
    static void showsTheRightFrameInAnyOrder_data()
    {
        QTest::addColumn<QString>("options");
        QTest::newRow("a.mp4") << "-c:v libx264 -g 30 -bf 3 -qp 5";
        QTest::newRow("a.avi") << "-c:v mpeg4 -g 30 -bf 2 -q:v 1";
        // An MPEG stream has one time for every 2 kB, so this one is padded to the size of real frames.
        QTest::newRow("a.mpg") << "-c:v mpeg2video -g 15 -bf 2 -b:v 1M -minrate 1M -maxrate 1M -bufsize 50k";
        QTest::newRow("a.mkv") << "-c:v mpeg4 -g 300 -q:v 1";
        QTest::newRow("a.ogv") << "-c:v libtheora -g 20 -q:v 10";
        QTest::newRow("a.wmv") << "-c:v wmv2 -g 20 -q:v 1";
    }

    static void showsTheRightFrameInAnyOrder()
    {
        QFETCH(QString, options);
        const QTemporaryDir folder;
        const QString path = folder.filePath(QTest::currentDataTag());
        QVERIFY(makeCountingMovie(path, options));
        Movie movie(path);
        QCOMPARE(movie.size(), QSize(64, 48));
        QVERIFY2(std::abs(movie.length().value - 4) < 0.01, qPrintable(QString::number(movie.length().value)));
        for (int frame = 0; frame < 100; ++frame) {
            QCOMPARE(frameAt(movie, frame / 25.0), frame);
        }
        QRandomGenerator random(3);
        for (int turn = 0; turn < 40; ++turn) {
            const int frame = random.bounded(100);
            QCOMPARE(frameAt(movie, (frame + 0.5) / 25), frame);
        }
        QCOMPARE(frameAt(movie, 50), 99);
        QCOMPARE(frameAt(movie, -1), 0);
    }

    static void playsWhatIsLeftOfACutFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.avi");
        QVERIFY(makeCountingMovie(path));
        const std::string bytes = readFile(path);
        writeFile(path, bytes.substr(0, bytes.size() * 2 / 3));
        Movie movie(path);
        QVERIFY(movie.length() > Seconds(1) && movie.length() < Seconds(4));
        QCOMPARE(frameAt(movie, 0.4), 10);
    }

    static void refusesWhatIsNoMovie()
    {
        const QTemporaryDir folder;
        QVERIFY(makeCountingMovie(folder.filePath("real.avi")));
        for (const char* bytes : {"", "junk", "ffconcat version 1.0\nfile real.avi\n"}) {
            writeFile(folder.filePath("a.avi"), bytes);
            QCOMPARE(failureOf([&] { const Movie movie(folder.filePath("a.avi")); }), "movie-format");
        }
    }
};

} // namespace footwork

QTEST_GUILESS_MAIN(footwork::MovieTest)
#include "movie_test.moc"
