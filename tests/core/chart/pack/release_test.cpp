#include "core/chart/pack/release.h"
#include "core/media/decoder.h"
#include "core/media/libav_tools.h"
#include "tests/core/audio/bursts.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/songs.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QTest>

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

using namespace footwork;

namespace {

QMap<QString, QByteArray> unzip(const QByteArray& zip)
{
    // libarchive reads no name that the locale cannot spell, and a bare system has no locale.
    std::setlocale(LC_CTYPE, "C.UTF-8");
    const std::unique_ptr<archive, decltype(&archive_read_free)> reader(archive_read_new(), archive_read_free);
    archive_read_support_format_zip(reader.get());
    archive_read_open_memory(reader.get(), zip.constData(), static_cast<std::size_t>(zip.size()));
    QMap<QString, QByteArray> files;
    for (archive_entry* entry = nullptr; archive_read_next_header(reader.get(), &entry) == ARCHIVE_OK;) {
        QByteArray bytes(archive_entry_size(entry), 0);
        archive_read_data(reader.get(), bytes.data(), static_cast<std::size_t>(bytes.size()));
        files[archive_entry_pathname_utf8(entry)] = bytes;
    }
    return files;
}

struct Release {
    ReleaseReport report;
    QMap<QString, QByteArray> files;

    QString names() const { return files.keys().replaceInStrings("P/", "").join(' '); }
};

Release releaseOf(const ScratchFolder& folder, const ReleaseOptions& options = {})
{
    Progress progress;
    ReleaseReport report =
        exportRelease(folder.filePath("P"), folder.filePath("out.zip"), options, libavTools(), progress);
    return {std::move(report), unzip(folder.get("out.zip"))};
}

/// Silence with a burst of noise in it.
bool encodeBurst(const ScratchFolder& folder, const QString& name, const QString& options)
{
    const QString source = folder.put("source.raw", rawBytesOf(withBurst(std::vector<StereoSample>(44'100))));
    return QProcess::execute("ffmpeg", QProcess::splitCommand(u"-v error -y -f s16le -ac 2 -ar 44100 -i")
                                           << source << QProcess::splitCommand(options) << folder.put(name)) == 0;
}

struct Outcome {
    int status;
    QByteArray output;
};

Outcome run(const ScratchFolder& folder, const QString& command)
{
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setEnvironment({"LC_ALL=C"});
    process.start(CLI, QProcess::splitCommand(command));
    process.waitForFinished(-1);
    return {process.exitCode(), process.readAllStandardOutput()};
}

} // namespace

class ReleaseTest : public QObject {
    Q_OBJECT

private slots:
    static void takesWhatTheSongsUseAndNothingElse()
    {
        const ScratchFolder folder;
        const QByteArray plain = sscText("#MUSIC:M.ogg;#BANNER:../art/b.png;#KEYSOUNDS:k.wav;#BGCHANGES:0=v.avi;"
                                         "#CDTITLE:../../secret.png;");
        folder.put("P/A/a.ssc", plain);
        folder.put("P/B/b.sm", smText("#FGCHANGES:0=mods;"));
        folder.put("P/C/c.sm", "not a song");
        folder.put("secret.png");
        for (const QString& name :
             QString(
                 "Pack.ini pack.png README.txt todo.txt art/b.png art/b.psd A/m.ogg A/k.wav A/v.avi A/a-bg.png "
                 "A/a.lrc A/draft.png A/master.wav A/a.ssc.old A/data.sme A/.DS_Store A/FileBackup/a.ssc A/a-copy.ssc "
                 "B/b.ogg B/mods/default.lua B/mods/default.lua~ B/loaded.png B/Thumbs.db C/c.ogg lib/shared.lua")
                 .split(' ')) {
            folder.put("P/" + name, plain);
        }
        const Release release = releaseOf(folder);
        QCOMPARE(release.names(), "A/a-bg.png A/a.lrc A/a.ssc A/k.wav A/m.ogg A/v.avi B/b.ogg B/b.sm B/loaded.png "
                                  "B/mods/default.lua Pack.ini README.txt art/b.png lib/shared.lua pack.png");
        QCOMPARE(release.files["P/A/a.ssc"], plain);
        QCOMPARE(describe(release.report.problems), "shared-folder:0 file-outside:0 song-left-out:0");
        QCOMPARE(release.report.leftOut.size(), 13);
        const Release whole = releaseOf(folder, {.keepsUnused = true});
        QVERIFY(whole.names().contains("A/master.wav") && !whole.names().contains(".old"));
    }

#ifdef Q_OS_UNIX
    static void followsNoLinkOutOfThePackButThatOfASong()
    {
        const ScratchFolder folder;
        folder.put("P/A/a.sm", smText("#BANNER:bn.png;#MUSIC:m.wav;#BACKGROUND:home/secret;#CDTITLE:cd.png;"));
        QVERIFY(QFile::link(folder.put("home/secret"), folder.filePath("P/A/bn.png")));
        QVERIFY(QFile::link(folder.filePath("home/secret"), folder.filePath("P/A/m.wav")));
        QVERIFY(QFile::link(folder.filePath("home"), folder.filePath("P/A/home")));
        QVERIFY(QFile::link(folder.put("P/art/cd.png"), folder.filePath("P/A/cd.png")));
        folder.put("elsewhere/B/b.sm", smText(""));
        QVERIFY(QFile::link(folder.filePath("elsewhere/B"), folder.filePath("P/B")));
        const Release release = releaseOf(folder, {.convertsToOgg = true});
        QCOMPARE(release.names(), "A/a.sm A/cd.png B/b.sm");
        QCOMPARE(describe(release.report.problems), "file-outside:0 file-outside:0 file-outside:0 music-missing:0");
        QCOMPARE(releaseOf(folder, {.keepsUnused = true}).names(), "A/a.sm A/cd.png B/b.sm art/cd.png");
    }
#endif

    static void addsSmCopiesWhereTheTimingAllows()
    {
        const ScratchFolder folder;
        folder.put("P/A/a.ssc", sscText("#WARPS:1=1;", "1000\n0100\n"));
        folder.put("P/B/b.ssc",
                   sscText("", "1000\n0100\n") + "#NOTEDATA:;#STEPSTYPE:dance-single;#BPMS:0=77;#NOTES:0000\n1000;");
        folder.put("P/C/c.ssc", sscText(""));
        folder.put("P/C/c.sm", smText("// the author's"));
        const Release release = releaseOf(folder, {.addsSmCopies = true});
        QCOMPARE(release.names(), "A/a.sm A/a.ssc B/b.ssc C/c.sm C/c.ssc");
        QCOMPARE(describe(read(release.files["P/A/a.sm"]).song.gameTimingOf(0)[SegmentKind::Warp]), "1=1");
        QCOMPARE(release.files["P/C/c.sm"], smText("// the author's"));
        QVERIFY(describe(release.report.problems).contains("no-sm-copy"));
    }

    static void oggKeepsTheGamesSync_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("late");
        // As measured with the game's own reader.
        QTest::newRow("Info frame") << "m.mp3" << "-b:a 192k" << 2257;
        QTest::newRow("Xing frame") << "m.mp3" << "-q:a 2" << 1105;
        QTest::newRow("no mark") << "m.mp3" << "-q:a 2 -write_xing 0" << 1105;
        QTest::newRow("WAV") << "m.wav" << "" << 0;
    }

    static void oggKeepsTheGamesSync()
    {
        QFETCH(QString, name);
        QFETCH(QString, options);
        QFETCH(int, late);
        const ScratchFolder folder;
        QVERIFY(encodeBurst(folder, "P/A/" + name, options));
        const auto text = [](const QString& music) { return smText("#OFFSET:-0.1;#MUSIC:" + music.toUtf8() + ';'); };
        folder.put("P/A/a.sm", text(name));
        const Release release = releaseOf(folder, {.convertsToOgg = true});
        QCOMPARE(release.names(), "A/a.sm A/m.ogg");
        QCOMPARE(release.files["P/A/a.sm"], text("m.ogg"));
        Sound sound;
        decodeAudio(folder.put("result.ogg", release.files["P/A/m.ogg"]), sound, {});
        QCOMPARE(lateness(sound), late);
        QCOMPARE(folder.get("P/A/a.sm"), text(name));
        QCOMPARE(QDir(folder.filePath("P/A")).entryList(QDir::Files).size(), 2);
        QVERIFY(std::abs(libavTools().lengthOf(folder.filePath("P/A/" + name)).value - 1.03) < 0.04);
    }

    static void aSoundThatCannotBeConvertedGoesInAsItIs()
    {
        const ScratchFolder folder;
        folder.put("P/A/a.sm", smText("#MUSIC:m.mp3;"));
        folder.put("P/A/m.mp3", "not sound");
        const Release release = releaseOf(folder, {.convertsToOgg = true});
        QCOMPARE(release.names(), "A/a.sm A/m.mp3");
        QCOMPARE(release.files["P/A/a.sm"], smText("#MUSIC:m.mp3;"));
        QCOMPARE(describe(release.report.problems), "not-converted:0");
    }

    static void aCancelledExportLeavesTheOldZipAndNoOther()
    {
        const ScratchFolder folder;
        folder.put("P/A/a.sm", smText(""));
        folder.put("P/A/m.mp3");
        const QString zip = folder.put("out.zip", "old");
        Progress progress;
        const AudioTools cancelling{{}, [&](const QString&, const Progress&) {
                                        progress.cancel();
                                        return std::string("ogg");
                                    }};
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, exportRelease(folder.filePath("P"), zip, {.convertsToOgg = true}, cancelling, progress));
        QCOMPARE(folder.get("out.zip"), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList("out.zip"));
    }

    static void theCommandsCheckFixCompareAndZip()
    {
        const ScratchFolder folder;
        QVERIFY(encodeBurst(folder, "P/ソ/m.wav", ""));
        folder.put("P/ソ/a.sm", smText("#MUSIC:M.wav;", "1000\n,0100\n"));
        folder.put("old.sm", smText("#MUSIC:m.wav;", "1000\n"));
        const Outcome check = run(folder, "chart check P nowhere --json");
        QCOMPARE(check.status, 1);
        QStringList found;
        for (const QJsonValue problem : QJsonDocument::fromJson(check.output)["problems"].toArray()) {
            found += problem["code"].toString() + ':' + QString::number(problem["line"].toInt());
        }
        QCOMPARE(found.join(' '), "unreadable:1 file-case:2 notes-past-end:5");

        QCOMPARE(run(folder, "chart check P --fix").status, 0);
        QCOMPARE(folder.get("P/ソ/a.sm"), smText("#MUSIC:m.wav;", "1000\n,0100\n"));
        const QJsonValue change =
            QJsonDocument::fromJson(run(folder, "chart diff old.sm P/ソ/a.sm --json").output)["differences"][0];
        QCOMPARE(change["kind"].toString() + QString::number(change["bar"].toInt()), "notes-added1");

        QCOMPARE(run(folder, "chart release P old.sm").status, 1);
        QCOMPARE(run(folder, "chart release P out.zip --ogg").status, 0);
        QCOMPARE(unzip(folder.get("out.zip")).keys(), QStringList({"P/ソ/a.sm", "P/ソ/m.ogg"}));
    }
};

QTEST_GUILESS_MAIN(ReleaseTest)
#include "release_test.moc"
