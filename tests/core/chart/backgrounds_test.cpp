#include "core/chart/backgrounds/catalogue.h"
#include "core/chart/backgrounds/plan.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/songs.h"

#include <QTest>

namespace footwork {
namespace {

using enum SegmentKind;

/// A game with one song. A name that ends in `/` is a folder.
struct ScratchGame {
    explicit ScratchGame(const QStringList& names)
    {
        QDir().mkpath(song);
        for (const QString& name : names) {
            const QString path = QString(name).replace("SONG", "Songs/Pack/Song");
            if (name.endsWith('/')) {
                QDir().mkpath(root.filePath(path));
            } else {
                root.put(path);
            }
        }
    }
    QString shorten(const QString& path) const { return QString(path).replace(song, "SONG").remove(root.path() + '/'); }

    ScratchFolder root;
    QString song = root.filePath("Songs/Pack/Song");
};

Change changeIn(const QByteArray& entry)
{
    return changeOf(read(smText("#BGCHANGES:" + entry + ";")).song.timing.lists[Background].front());
}

} // namespace

class BackgroundsTest : public QObject {
    Q_OBJECT

private slots:
    static void findsInTheGamesOrder_data()
    {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("in5");
        QTest::addColumn<QString>("in39");
        const auto row = [](const char* files, const char* name, const char* in5, const char* in39) {
            QTest::newRow(files) << files << name << in5 << in39;
        };
        row("SONG/A.avi RandomMovies/a.avi", "a.AVI", "SONG/A.avi", "SONG/A.avi");
        row("SONG/a/ BGAnimations/a/", "a", "SONG/a", "SONG/a");
        row("BGAnimations/a/ RandomMovies/a", "a", "BGAnimations/a", "RandomMovies/a");
        row("BGAnimations/ab/ BGAnimations/ac/", "a", "BGAnimations/ab", "");
        row("SongMovies/Pack/a SongMovies/a RandomMovies/a", "a", "SongMovies/Pack/a", "RandomMovies/a");
        row("SongMovies/a Visualizations/a", "a", "SongMovies/a", "Visualizations/a");
        row("randommovies/Sub/a.avi", "sub/a.avi", "randommovies/Sub/a.avi", "randommovies/Sub/a.avi");
        row("Songs/Pack/a.png", "../a.png", "Songs/Pack/a.png", "Songs/Pack/a.png");
        row("SONG/a.avi", "a", "", "");
    }

    static void findsInTheGamesOrder()
    {
        QFETCH(QString, files);
        QFETCH(QString, name);
        const ScratchGame game(files.split(' '));
        QTEST(game.shorten(BackgroundFinder({game.song}).find(name, Background).path), "in5");
        QTEST(game.shorten(BackgroundFinder({game.song, {}, LookupOrder::StepMania39}).find(name, Overlay).path),
              "in39");
    }

    static void reportsEachMissingNameOnceWithEveryPlace()
    {
        const ScratchGame game({"RandomMovies/a.avi"});
        const Song song = read(smText("#BGCHANGES:0=a.avi,1=b,2=b,3=-random-,4=songbackground,9=-NoSongBg-;"
                                      "#FGCHANGES:0=a.avi;"))
                              .song;
        const auto missing = missingBackgrounds(song, {game.song});
        QCOMPARE(missing.size(), 2U);
        QCOMPARE(missing[0].change.beat, Beat(1));
        QVERIFY(missing[0].problem.message.endsWith(
            "b/, b, BGAnimations/b*/, SongMovies/Pack/b, SongMovies/b, RandomMovies/b."));
        QVERIFY(missing[1].problem.message.endsWith("Tried: a.avi/, a.avi."));

        const ScratchFolder elsewhere;
        QCOMPARE(missingBackgrounds(song, {elsewhere.path()}).size(), 3U);
        QCOMPARE(missingBackgrounds(song, {elsewhere.path(), game.root.path()}).size(), 2U);
    }

    static void namesOnlyWhatTheGameWouldFind()
    {
        const ScratchGame game(
            {"SONG/a.avi", "SONG/x/b.png", "RandomMovies/a.avi", "RandomMovies/c.avi", "d.avi", "SONG/song-bg.png"});
        const BackgroundFinder finder({game.song});
        QCOMPARE(finder.nameOf(game.song + "/x/b.png", Background), QString("x/b.png"));
        QCOMPARE(finder.nameOf(game.root.filePath("RandomMovies/c.avi"), Background), QString("c.avi"));
        QVERIFY(!finder.nameOf(game.root.filePath("RandomMovies/c.avi"), Foreground));
        QVERIFY(!finder.nameOf(game.root.filePath("RandomMovies/a.avi"), Background));
        QVERIFY(!finder.nameOf(game.root.filePath("d.avi"), Background));
        QCOMPARE(game.shorten(finder.songBackground("X/B.png")), "SONG/x/b.png");
        QCOMPARE(game.shorten(finder.songBackground("gone.png")), "SONG/song-bg.png");
    }

    static void listsWhatEachNameWouldLeadTo()
    {
        const ScratchGame game({"SONG/a.avi", "SONG/a.ogg", "SONG/fx/default.lua", "SONG/fx/part.png", "SONG/empty/",
                                "RandomMovies/A.avi", "RandomMovies/set/b.mpg", "Visualizations/v.avi"});
        QStringList names;
        for (const CatalogueEntry& entry : catalogueOf(BackgroundFinder({game.song}), Background, Progress())) {
            names += entry.name;
        }
        QCOMPARE(names.join(' '), "fx a.avi set/b.mpg");
    }

    static void theSongsOwnComesFirstAndReturnsAtTheLastNote()
    {
        const ScratchGame game({"SONG/bg.png", "SONG/a.png"});
        const auto shotsOf = [&](const QByteArray& tags) {
            const BackgroundPlan plan(read(sscText(tags, "0000\n,\n0000\n,\n1000\n")).song,
                                      BackgroundFinder({game.song}));
            QStringList shots;
            for (const Shot& shot : plan.shotsIn(Background, {Seconds(0), Seconds(100)})) {
                shots +=
                    QFileInfo(shot.reels[0].found.path).baseName() + showNumber(std::max(shot.times.begin.value, 0.0));
            }
            return shots.join(' ');
        };
        QCOMPARE(shotsOf(""), "bg0");
        QCOMPARE(shotsOf("#BGCHANGES:2=a.png;"), "bg0 a1 bg4");
        QCOMPARE(shotsOf("#BGCHANGES:2=a.png;#LASTSECONDHINT:9;"), "bg0 a1 bg9");
        QCOMPARE(shotsOf("#BGCHANGES:2=a.png,3=-nosongbg-;"), "bg0 a1");
        QCOMPARE(shotsOf("#BGCHANGES:10=a.png;"), "bg0 a5");
        QCOMPARE(shotsOf("#BGCHANGES:2=a.png,3=bg.png;#WARPS:1=3;"), "bg0 bg0.5");
    }

    static void aMovieGoesOnFromWhereItWasLeft()
    {
        const ScratchGame game({"SONG/a.avi"});
        const Song song = read(smText("#BGCHANGES:0=a.avi=2,4=b=1=1,8=a.avi,10=a.avi=1=0=1;")).song;
        const BackgroundPlan plan(song, BackgroundFinder({game.song}));
        QCOMPARE(plan.showingsAt(Background, Seconds(4)).front().shot->reels[0].position, Seconds(4));
        QCOMPARE(plan.showingsAt(Background, Seconds(5)).front().shot->reels[0].position, Seconds(0));
        const Showing leaving = plan.showingsAt(Background, Seconds(2.25)).at(1);
        QCOMPARE(leaving.movieAge, Seconds(4));
        QCOMPARE(leaving.departure.opacity, 0.5);
        QCOMPARE(plan.showingsAt(Background, Seconds(2.5)).size(), 1U);
    }

    static void oldFieldsStandForEffectsAndTransitions()
    {
        QCOMPARE(changeIn("0=a").look.effect, "");
        QCOMPARE(changeIn("0=a=2=1=1=0").look.effect, "StretchNoLoop");
        QCOMPARE(changeIn("0=a=2=1=1=1").look.effect, "StretchRewind");
        QCOMPARE(changeIn("0=a=2=1=1=1").transition, "CrossFade");
        const Change full = changeIn("0=a=0.5=1=1=0=Centered=b=SlideUp=#FF000000=0^1^0.5");
        QCOMPARE(full.look, (Look{{"a", "b"}, "Centered", {Tint{1, 0, 0, 0}, Tint{0, 1, 0.5F, 1}}}));
        QCOMPARE(full.transition, "SlideUp");
        QCOMPARE(full.rate, 0.5);
    }
};

} // namespace footwork

QTEST_GUILESS_MAIN(footwork::BackgroundsTest)
#include "backgrounds_test.moc"
