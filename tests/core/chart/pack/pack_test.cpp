#include "core/chart/pack/pack_edits.h"
#include "core/chart/pack/pack_listing.h"
#include "core/chart/pack/simfile_search.h"
#include "core/parallel.h"
#include "tests/support/dice.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/songs.h"

#include <QTest>

#include <numeric>
#include <ranges>

using namespace footwork;

namespace {

QByteArray iniWith(const QByteArray& text, const QString& key, const QString& value)
{
    PackIni ini(text.toStdString());
    ini.setValue(key, value);
    return QByteArray::fromStdString(ini.bytes());
}

/// A pack in the folder `P`.
struct ScratchPack : ScratchFolder {
    void scan() { pack = scanPack(pack, context, progress); }
    PackEdits edits() { return {pack, context, progress}; }
    QString save() { return namesOf(savePack(pack, progress).written); }

    Pack pack{filePath("P"), PackIni(), PackIni()};
    CheckContext context;
    Progress progress;
};

QByteArrayList textsOf(const Pack& pack)
{
    QByteArrayList texts{QByteArray::fromStdString(pack.ini.bytes())};
    for (const PackSong& song : pack.songs) {
        texts += QByteArray::fromStdString(song.current->text());
    }
    return texts;
}

PackChange randomChange(Dice& dice, const PackEdits& edits)
{
    PackEdits::Songs songs = edits.allSongs();
    std::erase_if(songs, [&](std::size_t) { return dice.oneIn(3); });
    const QString value = dice.pick({"", "a", "0.25", "b;c", "#d", "é", "あ", " e//f", "g\\"});
    const auto sync = static_cast<SyncConvention>(dice.below(2));
    switch (dice.below(7)) {
    case 0:
        return edits.setIniValue(packKeys()[dice.index(packKeys().size())].name, value);
    case 1:
        return edits.convertSongs(songs, sync);
    case 2:
        return edits.convertPack(sync);
    case 3:
        return edits.fixAll();
    default:
        return edits.setTag(songs, dice.pick({"TITLE", "CREDIT", "GENRE", "OFFSET", "SAMPLESTART"}), value);
    }
}

} // namespace

class PackTest : public QObject {
    Q_OBJECT

private slots:
    static void convertingSyncMovesEveryOffsetOnce()
    {
        const auto text = [](const QByteArray& song, const QByteArray& chart) {
            return sscText("#OFFSET:" + song + ';', "1000\n", "#OFFSET:" + chart + ";#BPMS:0=90;") +
                   "#NOTEDATA:;#STEPSTYPE:dance-single;#BPMS:0=80;#NOTES:1000;";
        };
        Song song = read(text("0.100", "-0.009000")).song;
        Transaction edit(song);
        convertSync(edit, SyncConvention::Null, SyncConvention::Itg);
        QCOMPARE(written(song), text("0.109", "0.000000"));
        QCOMPARE(song.offsetOf(1).value, 0.109);
        convertSync(edit, SyncConvention::Itg, SyncConvention::Null);
        QCOMPARE(written(song), text("0.100", "-0.009000"));
    }

    static void aTwinThatComesLateGetsTheUnsavedEdits()
    {
        for (const bool savesFirst : {false, true}) {
            ScratchPack p;
            p.put("P/A/a.sm", smText("#CREDIT:;"));
            p.scan();
            PackChange change = p.edits().setTag({0}, "CREDIT", "Me");
            change.swapInto(p.pack);
            p.put("P/A/a.ssc", sscText("#CREDIT:;"));
            p.scan();
            QVERIFY(p.pack.songs.at(0).hasConflict);
            Pack undone = p.pack;
            change.swapInto(undone);
            QVERIFY(!scanPack(undone, p.context, p.progress).songs.at(0).hasConflict);
            if (savesFirst) {
                QCOMPARE(savePack(p.pack, p.progress).failures.size(), 1U);
                p.scan();
            }
            const Pack earlier = std::exchange(p.pack, withConflictsReloaded(p.pack, p.context));
            p.edits().carryOver(earlier).swapInto(p.pack);
            QVERIFY(savePack(p.pack, p.progress).failures.empty());
            QCOMPARE(p.get("P/A/a.ssc"), sscText("#CREDIT:Me;"));
            QCOMPARE(p.get("P/A/a.sm"), smText("#CREDIT:Me;"));
        }
    }

    static void randomEditsSaveAndUndo()
    {
        for (int seed = 0; seed < seedCount(20); ++seed) {
            ScratchPack p;
            p.put("P/Pack.ini", "; mine\r\n[Group]\r\nVersion=1\r\nSeries = x \r\n");
            p.put("P/A/a.sm", smText("#TITLE:Caf\xe9\n#OFFSET:.5;// note", "1000\n3000\n").replace("\n", "\r\n"));
            p.put("P/B/b.ssc", "\xEF\xBB\xBF" + sscText("#title:B;#CREDIT:;", "2000\n", "#OFFSET:1;#BPMS:0=90;"));
            p.put("P/B/b.sm", smText("#TITLE:B;#TITLE:Twice;"));
            p.scan();
            const QByteArrayList original = textsOf(p.pack);
            const auto checkSaves = [&] {
                QVERIFY(savePack(p.pack, p.progress).failures.empty());
                QCOMPARE(textsOf(scanPack({p.pack.folder, PackIni(), PackIni()}, p.context, p.progress)),
                         textsOf(p.pack));
            };
            Dice dice(static_cast<quint32>(seed));
            std::vector<PackChange> history;
            for (int step = 0; step < 10; ++step) {
                failureOf([&] { history.emplace_back(randomChange(dice, p.edits())).swapInto(p.pack); });
                if (dice.oneIn(4)) {
                    checkSaves();
                    p.scan();
                }
            }
            checkSaves();
            for (PackChange& change : std::views::reverse(history)) {
                change.swapInto(p.pack);
            }
            QCOMPARE(textsOf(p.pack), original);
            checkSaves();
        }
    }

    static void packIniIsReadAsTheGameReadsIt()
    {
        const PackIni ini("\xEF\xBB\xBF[Group]\r\n; Series=No\r\nVersion=1\r\nSeries=A\r\n Series = B \\\r\nC \r\n"
                          "SyncOffset= ITG\r\n[Other]\r\nSeries=D");
        QCOMPARE(ini.value("Series"), "B C");
        QCOMPARE(ini.sync(), SyncConvention::Itg);
        QCOMPARE(describe(ini.problems()), "");
        QCOMPARE(describe(PackIni("[Group]\rVersion=1\r").problems()), "cr-line-ends:1");
        QVERIFY(!PackIni("[Group]\nSyncOffset=ITG").sync());
        QVERIFY(!PackIni("[Group]\nVersion=1\nSyncOffset=itg").sync());
    }

    static void packIniEditsKeepTheRest()
    {
        QCOMPARE(iniWith("", "SyncOffset", "null"), "[Group]\nVersion=1\nSyncOffset=NULL\n");
        QCOMPARE(iniWith("# Mine\r\n[Group]\r\nVersion=1\r\nYear = 1999 \r\n", "Year", "2005"),
                 "# Mine\r\n[Group]\r\nVersion=1\r\nYear = 2005 \r\n");
        QCOMPARE(iniWith("[Group]\nVersion=\n\n[B]\n", "Series", "[x]"), "[Group]\nVersion=1\nSeries=[x]\n\n[B]\n");
        for (const char* value : {"a\nYear=1", "a\\"}) {
            QCOMPARE(failureOf([&] { iniWith("", "Series", value); }), "refused");
        }
        QCOMPARE(failureOf([&] { iniWith("", "SyncOffset", "0.009"); }), "refused");
    }

    static void aStrayByteAfterAByteOrderMarkHidesNoKey()
    {
        PackIni ini("\xEF\xBB\xBF[Group]\nVersion=1\nYear=2005\nDisplayTitle=Caf\xE9 cr\xE8me br\xFBl\xE9\n");
        QCOMPARE(ini.value("Year"), "2005");
        ini.setValue("Series", "Mine");
        QCOMPARE(ini.value("Series"), "Mine");
    }

    static void packIniProblemsHaveFixes()
    {
        PackIni ini("[group] \nyear=2005\nSyncOffset=Itg\n");
        QStringList codes;
        while (!ini.problems().empty() && codes.size() < 9) {
            const Diagnostic problem = ini.problems().front();
            codes += describe({problem});
            ini = PackIni(applySplices(ini.bytes(), problem.fix.value_or(Fix()).splices));
        }
        QCOMPARE(codes.join(' '), "pack-key-ignored:1 pack-key-ignored:2 pack-no-version:2 pack-key-ignored:3");
        QCOMPARE(ini.bytes(), "[Group]\nYear=2005\nSyncOffset=ITG\nVersion=1\n");
    }

    static void aSongFindsItsPacksSync()
    {
        const ScratchFolder folder;
        const QString song = folder.put("Pack/Song/a.sm");
        QVERIFY(!packSyncOf(song));
        folder.put("Pack/pack.INI", "[Group]\nVersion=1\nSyncOffset=NULL");
        QCOMPARE(packSyncOf(song), SyncConvention::Null);
    }

    static void simfilesAreFoundOnceAndByName()
    {
        const ScratchFolder folder;
        for (const char* name : {"B/b.SSC", "a/z.sm", "a/._z.sm", "a/z.sm.old", "__MACOSX/a/z.sm", "Pack.ini"}) {
            folder.put(name);
        }
        QFile::link(folder.path(), folder.filePath("a/loop"));
        const FoundFiles found = findSimfiles({folder.path(), folder.filePath("a/z.sm"), folder.filePath("no")}, {});
        QCOMPARE(folder.namesOf(found.simfiles), "a/z.sm B/b.SSC");
        QCOMPARE(folder.namesOf(found.packInis), "Pack.ini");
        QCOMPARE(describe(found.problems), "unreadable:0");
    }

    static void editsReachTwinsAndImports()
    {
        ScratchPack p;
        p.put("P/A/a.sm", smText("#OFFSET:0.009;"));
        p.put("P/A/a.ssc", sscText("#OFFSET:0.009;"));
        p.put("P/A/a.dwi", "#BPM:120;");
        p.put("P/A/old/a.sm", smText(""));
        p.put("P/B/b.dwi", "#BPM:120;#GAP:100;#SINGLE:BASIC:1:2;");
        p.scan();
        p.edits().convertPack(SyncConvention::Null).swapInto(p.pack);
        QVERIFY(p.edits().convertPack(SyncConvention::Null).isEmpty());
        PackChange jacket = p.edits().setTag(p.edits().allSongs(), "JACKET", "j.png");
        QCOMPARE(describe(jacket.refusals), "");
        QCOMPARE(p.save(), "P/A/a.ssc P/A/a.sm P/B/b.ssc P/Pack.ini");
        QCOMPARE(p.get("P/A/a.sm"), smText("#OFFSET:0.000;"));
        QCOMPARE(read(p.get("P/B/b.ssc")).song.offsetOf({}).value, -0.109);
        p.scan();
        QCOMPARE(p.save(), "");
    }

    static void undoingDoesNotTakeBackAnothersWork()
    {
        ScratchPack p;
        p.put("P/A/a.sm", smText("#GENRE:Old;"));
        p.scan();
        PackChange change = p.edits().setTag({0}, "GENRE", "New");
        change.swapInto(p.pack);
        QCOMPARE(p.save(), "P/A/a.sm");
        p.put("P/A/a.sm", smText("#GENRE:New;", "1111\n"));
        p.scan();
        change.swapInto(p.pack);
        QCOMPARE(p.save(), "");
    }

    static void songsAreNeighboursByFolder()
    {
        const ScratchFolder folder;
        for (const char* name :
             {"P/a/x.sm", "P/a/x.ssc", "P/B/art.png", "P/c/y.dwi", "P/c/1.ksf", "P/c/2.ksf", "Q/a/z.sm"}) {
            folder.put(name);
        }
        const auto next = [&](const char* name, int direction) {
            return folder.namesOf({neighbouringSong(folder.filePath(name), direction)});
        };
        QCOMPARE(next("P/a/x.sm", 1), "P/c/y.dwi");
        QCOMPARE(next("P/c/y.dwi", 1), "P/a/x.ssc");
        QCOMPARE(next("P/c/y.dwi", -1), "P/a/x.ssc");
        QCOMPARE(next("Q/a/z.sm", 1), "");
    }

    static void parallelWorkKeepsItsOrderAndStopsWhenCancelled()
    {
        std::vector<int> items(1000);
        std::iota(items.begin(), items.end(), 0);
        std::atomic<int> started = 0;
        const auto work = [&](int item) {
            ++started;
            return item;
        };
        std::vector<int> results;
        Progress progress;
        forEachInParallel(items, work, [&](int, int result) { results.push_back(result); }, progress, 4);
        QCOMPARE(results, items);

        started = 0;
        const auto cancel = [&](int, int) { progress.cancel(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, forEachInParallel(items, work, cancel, progress, 4));
        QVERIFY(started < 100);
    }
};

QTEST_GUILESS_MAIN(PackTest)
#include "pack_test.moc"
