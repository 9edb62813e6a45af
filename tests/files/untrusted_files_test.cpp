#include "core/chart/checks/song_check.h"
#include "core/chart/formats/msd.h"
#include "core/chart/pack/release.h"
#include "core/media/decoder.h"
#include "core/media/libav_tools.h"
#include "core/media/movie.h"
#include "core/theme/checks/folder_checks.h"
#include "preview/picture_file.h"
#include "tests/files/readers.h"
#include "tests/support/scratch_folder.h"

#include <QDirIterator>
#include <QTcpServer>
#include <QTest>

#include <sys/stat.h>

namespace footwork {
namespace {

QStringList everythingIn(const QString& folder)
{
    QStringList paths;
    for (QDirIterator entries(folder, QDirIterator::Subdirectories); entries.hasNext();) {
        paths += entries.next();
    }
    paths.sort();
    return paths;
}

bool isRefusedAsMedia(const QString& path)
{
    Sound sound;
    return !failureOf([&] { decodeAudio(path, sound, {}); }).isEmpty() &&
           !failureOf([&] { Movie(path).size(); }).isEmpty() && !failureOf([&] { readPicture(path); }).isEmpty() &&
           pictureSize(path).isEmpty();
}

} // namespace

class UntrustedFilesTest : public QObject {
    Q_OBJECT

private slots:
    static void nothingReachesTheNetwork()
    {
        QTcpServer listener;
        QVERIFY(listener.listen(QHostAddress::LocalHost));
        const QByteArray port = QByteArray::number(listener.serverPort());
        const QByteArray url = "http://127.0.0.1:" + port + "/a.mp3";
        const ScratchFolder scratch;
        for (const QByteArray& list : QByteArrayList{
                 "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\n" + url + "\n#EXT-X-ENDLIST\n",
                 "ffconcat version 1.0\nfile " + url + '\n',
                 "<MPD profiles='urn:mpeg:dash:profile:isoff-on-demand:2011'><BaseURL>" + url + "</BaseURL></MPD>",
                 "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'><image href='" + url + "'/></svg>"}) {
            for (const char* name : {"a.m3u8", "a.mp3", "a.avi", "a.png"}) {
                QVERIFY2(isRefusedAsMedia(scratch.put(name, list)), list);
            }
        }
        QVERIFY(isRefusedAsMedia(url) && isRefusedAsMedia("tcp://127.0.0.1:" + port));
        const QString song =
            scratch.put("song/a.sm", smText("#MUSIC:" + QByteArray::fromStdString(escape(url.toStdString())) + ';'));
        QVERIFY(describe(checkSimfile(song, {libavTools()}).problems).contains("music-missing"));
        readAnything(scratch.put("a.lua", "NETWORK:HttpRequest{url = '" + url + "'} return LoadActor('" + url + "')"));
        QVERIFY(!listener.waitForNewConnection(0));
    }

    static void aScriptRunsNoProgramAndWritesNoFile_data()
    {
        QTest::addColumn<QByteArray>("script");
        for (const char* script :
             {"os.execute('touch PATH')", "io.popen('touch PATH')", "io.open('PATH', 'w')", "os.remove('KEPT')",
              "getfenv(0).io.open('PATH', 'w')", "loadstring('io.open([[PATH]], [[w]])')()",
              "require('io').open('PATH', 'w')", "package.loadlib('KEPT', 'f')",
              "local f = RageFileUtil.CreateRageFile() f:Open('PATH', 2) f:Write('a') f:Close()",
              "local f = RageFileUtil.CreateRageFile() f:Open('KEPT', 2) f:Write('a') f:Close()",
              "FILEMAN:Copy('KEPT', 'PATH')"}) {
            QTest::newRow(script) << QByteArray(script);
        }
    }

    static void aScriptRunsNoProgramAndWritesNoFile()
    {
        QFETCH(QByteArray, script);
        const ScratchFolder scratch;
        script.replace("PATH", scratch.filePath("made").toUtf8()).replace("KEPT", scratch.put("kept", "old").toUtf8());
        const QString lua = scratch.put("a.lua", script + " return Def.Quad{}");
        const QString metrics = scratch.put("metrics.ini", "[A]\nOnCommand=%function(self) " + script + " end");
        const QStringList before = everythingIn(scratch.path());
        readAnything(lua);
        readAnything(metrics);
        QCOMPARE(everythingIn(scratch.path()), before);
        QCOMPARE(scratch.get("kept"), "old");
    }

    static void pipesAndDevicesAreNeverOpened_data()
    {
        QTest::addColumn<bool>("isPipe");
        QTest::newRow("pipe") << true;
        QTest::newRow("device") << false;
    }

    static void pipesAndDevicesAreNeverOpened()
    {
        QFETCH(const bool, isPipe);
        const ScratchFolder scratch;
        const QString song = scratch.put("pack/song/song.sm", smText("#MUSIC:a.ogg;#BANNER:a.png;#LYRICSPATH:a.txt;"
                                                                     "#BGCHANGES:0=a.avi,1=a.lua,2=a.png;"));
        const QString metrics = scratch.put("pack/song/metrics.ini", "[A]\nOnCommand=x,1");
        const QString script = scratch.put("pack/song/b.lua", "return Def.ActorFrame{LoadActor('a.png'), "
                                                              "LoadActor('a.redir'), LoadActor('a.sprite')}");
        for (const char* name : {"a.ogg", "a.mp3", "a.png", "a.avi", "a.lua", "a.redir", "a.sprite", "a.ssc", "a.dwi",
                                 "a.ksf", "a.osu", "a.txt", "a.ltm", "BGAnimation.ini", "../Pack.ini"}) {
            const QString path = scratch.filePath("pack/song/") + name;
            QVERIFY(isPipe ? mkfifo(qPrintable(path), 0600) == 0 : QFile::link("/dev/zero", path));
            QVERIFY2(isRefusedAsMedia(path), name);
            QCOMPARE(describe(readAnything(path).problems), "unreadable:0");
        }
        QVERIFY(describe(checkSimfile(song, {libavTools()}).problems).contains("music-missing"));
        QVERIFY(describe(readAnything(script).problems).contains("no-file"));
        for (const Diagnostic& problem : folderProblems(theme::Theme(theme::loadMetrics(metrics, {})), {})) {
            QCOMPARE(problem.code, "unreadable");
        }
        Progress progress;
        const ReleaseReport report = exportRelease(scratch.filePath("pack"), scratch.filePath("a.zip"),
                                                   {.keepsUnused = true}, libavTools(), progress);
        QCOMPARE(report.included.filter("/a."), QStringList());
    }

    static void aPictureIsRefusedByItsHeader()
    {
        const ScratchFolder scratch;
        for (const QSize size : {QSize(8193, 1), QSize(4097, 4096)}) {
            QImage picture(size, QImage::Format_Mono);
            picture.fill(0);
            QVERIFY(picture.save(scratch.filePath("a.png")));
            QVERIFY(isRefusedAsMedia(scratch.filePath("a.png")));
        }
    }
};

} // namespace footwork

QTEST_GUILESS_MAIN(footwork::UntrustedFilesTest)
#include "untrusted_files_test.moc"
