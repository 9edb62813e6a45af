#include "core/demo/edits/guides.h"
#include "core/demo/edits/level_edits.h"
#include "core/demo/edits/level_writer.h"
#include "core/demo/edits/object_settings.h"
#include "core/demo/edits/record_edits.h"
#include "tests/core/demo/levels.h"

#include <QTest>

using namespace footwork;
using namespace footwork::demo;

namespace {

/// One of everything, with odd spellings, objects that take no part, and NReality's extras.
constexpr const char* oddObjects = "5^100.50,+300!77^1,2!0^NaN,12! 12^ 200,0300^note!2^240,240,0.707106781186547,"
                                   "-0.707106781186547!0^1!9^300,300,0,0,10,11,1,-1,0!6^396,204,2,1,122,3!8^420,324,1!"
                                   "9^348,360,1,0,14,14,0,0,0!11^444,252,180,216!7^180,372,3!|back.png||1";

template <class Change>
std::string edited(const std::string& text, const LevelSelection& selected, const Change& change)
{
    LevelSelection selection = selected;
    Level level = levelOf(text);
    change(level, selection);
    return writeLevel(text, readLevel(text), level);
}

QString objectsOf(const std::string& text)
{
    return QString::fromStdString(text.substr(714));
}

QString afterSetting(const char* objects, const char* name, const char* value)
{
    return objectsOf(
               edited(
                   room(objects + std::string("!5^60,60")), {},
                   [&](Level& level, LevelSelection&) {
                       const std::vector<ObjectSetting> settings = settingsOf(level.objects[0]);
                       std::ranges::find(settings, QString(name), &ObjectSetting::name)->write(level.objects[0], value);
                   }))
        .chopped(8);
}

QString text(const std::string& bytes)
{
    return QString::fromStdString(bytes);
}

} // namespace

class LevelEditsTest : public QObject {
    Q_OBJECT

private slots:
    static void onlyWhatChangesIsWritten()
    {
        const std::string level = "\r\n" + room(oddObjects) + "\r\n";
        QCOMPARE(edited(level, {}, [](Level&, LevelSelection&) {}), level);
        const auto replacing = [&](const char* from, const char* to) { return text(level).replace(from, to); };
        QCOMPARE(text(edited(level, {{{2}}}, [](Level& l, LevelSelection& s) { move(l, s, {0.1, 0}); })),
                 replacing("^ 200,", "^ 200.1,"));
        QCOMPARE(text(edited(level, {{{2}}}, demo::erase)), replacing("! 12^ 200,0300^note", ""));
        QCOMPARE(text(edited(level, {{{4, true}}}, demo::erase)), replacing("!9^300,300,0,0,10,11,1,-1,0", ""));
        QCOMPARE(edited(level, {{{0}}}, demo::erase), level);
        QCOMPARE(text(edited(level, {}, [](Level& l, LevelSelection&) { addObject(l, {ObjectType::Gold, {1, 2}}); })),
                 replacing("!|", "!0^1,2!|"));
        QCOMPARE(
            text(edited(level, {}, [](Level& l, LevelSelection&) { addObject(l, {ObjectType::Ninja, {9, 300}}); })),
            replacing("100.50", "9"));
        QCOMPARE(text(edited(level, {}, [](Level& l, LevelSelection&) { fill(l.tiles, {0, 0, 2, 3}, 33); })),
                 replacing("\n00", "\nQQ"));
    }

    static void aLevelPastTheLimitsIsRefused()
    {
        const auto crowd = [](Level& level, LevelSelection&) {
            level.objects.resize(mostActors + 10, {ObjectType::GaussTurret, {60, 60}});
        };
        QVERIFY_THROWS_EXCEPTION(Failure, edited(blankLevel(), {}, crowd));
    }

    static void aTurnedTileCoversTheTurnedPoints()
    {
        QRandomGenerator random(1);
        for (int tile = 0; tile < tileCount; ++tile) {
            for (int trial = 0; trial < 100; ++trial) {
                const Vec p{random.bounded(24.0) - 12, random.bounded(24.0) - 12};
                const auto covers = [](int number, Vec point) {
                    return tileKinds.at(static_cast<std::size_t>(number)).covers(point, {});
                };
                QCOMPARE(covers(turnedTile(tile, Turn::Clockwise), {-p.y, p.x}), covers(tile, p));
                QCOMPARE(covers(turnedTile(tile, Turn::Anticlockwise), {p.y, -p.x}), covers(tile, p));
                QCOMPARE(covers(turnedTile(tile, Turn::Mirror), {-p.x, p.y}), covers(tile, p));
                QCOMPARE(covers(turnedTile(tile, Turn::Flip), {p.x, -p.y}), covers(tile, p));
            }
        }
    }

    static void turnsComeFullCircle()
    {
        QRandomGenerator random(2);
        for (int trial = 0; trial < 200; ++trial) {
            std::string level = room(oddObjects);
            const QRect cells(7 + random.bounded(3), 7 + random.bounded(3), 1 + random.bounded(11),
                              1 + random.bounded(9));
            level = edited(level, {}, [&](Level& l, LevelSelection&) {
                forEachCell(cells, [&](Cell cell) { l.tiles.set(cell, random.bounded(tileCount)); });
            });
            const LevelSelection selection{partsWithin(levelOf(level), boundsOf(cells)),
                                           trial % 2 == 0 ? cells : QRect()};
            const auto how = static_cast<Turn>(random.bounded(4));
            const auto circle = [how](Level& l, LevelSelection& s) {
                for (int quarter = 0; quarter < 4; ++quarter) {
                    turn(l, s, how);
                }
            };
            QCOMPARE(text(edited(level, selection, circle)), text(level));
        }
    }

    static void mirrorsEveryKindOfObject()
    {
        const std::string level = room("5^60,60!2^96,96,1,0!6^108,108,0,0,0,0!9^72,72,0,0,4,5,1,0,0!8^60,84,2");
        const auto turning = [](Turn how) { return [how](Level& l, LevelSelection& s) { turn(l, s, how); }; };
        QCOMPARE(objectsOf(edited(level, wholeLevel(levelOf(level)), turning(Turn::Mirror))),
                 "5^732,60!2^696,96,-1,0!6^684,108,1,0,0,2!9^720,72,0,0,28,5,1,-1,0!8^732,84,0");
        QVERIFY(objectsOf(edited(level, {{{3}}}, turning(Turn::Clockwise))).contains("!9^72,72,1,0,4,5,1,0,0!"));
        QVERIFY_THROWS_EXCEPTION(Failure, edited(level, wholeLevel(levelOf(level)), turning(Turn::Clockwise)));
    }

    static void aPastedSwitchStaysInReach()
    {
        const std::string level = room("5^60,60!11^396,300,60,300");
        const auto pasteAtTheLeft = [](Level& l, LevelSelection& s) {
            paste(l, centredOn(clipOf(l, s), {36, 300}, 12));
        };
        QVERIFY(objectsOf(edited(level, {{{1}}, {16, 12, 1, 1}}, pasteAtTheLeft)).endsWith("!11^36,300,24,300"));
    }

    static void randomEditsReadBackAsTheyWereMade()
    {
        QRandomGenerator random(3);
        std::string written = room(oddObjects);
        for (int step = 0; step < 500; ++step) {
            Level level = levelOf(written);
            const auto point = [&] { return Vec{random.bounded(900.0) - 50, random.bounded(700.0) - 50}; };
            const Vec corner = point();
            const QRect cells = cellsBetween(corner, corner + Vec{200, 150});
            LevelSelection selection{partsWithin(level, boundsOf(cells)), step % 3 == 0 ? cells : QRect()};
            const std::array<std::function<void()>, 5> edits{
                [&] { move(level, selection, point() - corner); },
                [&] { turn(level, selection, static_cast<Turn>(random.bounded(4))); },
                [&] { paste(level, centredOn(clipOf(level, selection), point(), 6)); },
                [&] { addObject(level, placedAt({static_cast<ObjectType>(random.bounded(13))}, point(), 12)); },
                [&] { erase(level, selection); }};
            try {
                edits.at(static_cast<std::size_t>(random.bounded(5)))();
            } catch (const Failure& failure) {
                QCOMPARE(failure.diagnostic().code, "no-room");
            }
            written = writeLevel(written, readLevel(written), level);
            const Level read = levelOf(written);
            QVERIFY(read.tiles == level.tiles);
            QVERIFY(std::ranges::equal(read.objects, level.objects, [](const Placement& a, const Placement& b) {
                return a.type == b.type && std::ranges::equal(a.values, b.values, {}, writeValue, writeValue);
            }));
            QVERIFY(text(written).contains("77^1,2") && written.ends_with("|back.png||1"));
        }
    }

    static void settingsSpeakTheMakersWords()
    {
        QCOMPARE(afterSetting("6^60,60,2,0,0,0", "Weapon", "Seeker"), "6^60,60,2,1,0,0");
        QCOMPARE(afterSetting("6^60,60,2,1,0,0", "Weapon", "Chaingun"), "6^60,60,2,0,2,0");
        QCOMPARE(afterSetting("6^60,60,2,0,0,0", "Path", "Stand still"), "6^60,60,NaN,0,0,0");
        QCOMPARE(afterSetting("2^60,60,0,-1", "Facing", "Up and left"),
                 "2^60,60,-0.707106781186547,-0.707106781186547");
        QCOMPARE(afterSetting("2^60,60,0,-1", "Power", " 2,5 "), "2^60,60,0,-2.5");
        QCOMPARE(afterSetting("9^72,60,0,0,2,2,0,0,0", "Side", "Top"), "9^60,48,1,0,2,2,0,0,-1");
        QCOMPARE(afterSetting("9^72,60,0,0,2,2,0,0,0", "Kind", "Trap"), "9^60,60,0,1,2,2,0,0,0");
        QCOMPARE(afterSetting("11^1,2,3,4", "Switch y", "50.25"), "11^1,2,3,50.25");
        for (const char* bad : {"", "nan", "1e9", "-1", "1!5^2"}) {
            QVERIFY_THROWS_EXCEPTION(Failure, afterSetting("0^1,2", "x", bad));
        }
    }

    static void recordsAreAddedNamedAndRemoved()
    {
        const std::string list = "notes\r\n&userdata=\r\n$a#b##L#\r\n$c###M# mine\r\n";
        const std::vector<Record> records = findRecords(list).records;
        QCOMPARE(text(withRecordAdded(list, "n", "N")), text(list + "$n###N#\r\n"));
        QCOMPARE(text(withRecordAdded("&userdata=$a###L#\n&end", "n", "N")), "&userdata=$a###L#\n$n###N#\n&end");
        QCOMPARE(text(withRecordAdded("5^1,2\n", "n", "N")), "$###5^1,2\n$n###N#\n");
        QCOMPARE(text(withoutRecord(list, records[0])), "notes\r\n&userdata=\r\n$c###M# mine\r\n");
        QCOMPARE(text(withoutRecord(list, records[1])), "notes\r\n&userdata=\r\n$a#b##L#\r\n mine\r\n");
        QCOMPARE(text(withField(list, records[1], RecordField::Author, "me")), text(list).replace("$c##", "$c#me#"));
        QCOMPARE(text(withField("1:1", findRecords("1:1").records[0], RecordField::Name, "n")), "$n####1:1");
        for (const char* bad : {"a#b", "$", "a&b", "1+1", "5%", "a\nb"}) {
            QVERIFY_THROWS_EXCEPTION(Failure, withField(list, records[0], RecordField::Name, bad));
        }
    }

    static void aRouteIsWhereTheDroneGoes()
    {
        QRandomGenerator random(4);
        for (int trial = 0; trial < 24; ++trial) {
            // The ninja is walled in, where nothing sees it.
            Level level = levelOf(room(QString("5^36,36!9^0,0,0,0,15,12,0,0,0!6^372,300,%1,0,%2,0")
                                           .arg(trial % 6)
                                           .arg(trial / 6)
                                           .toStdString()));
            forEachCell(innerCells, [&](Cell cell) { level.tiles.set(cell, random.bounded(5) == 0 ? 1 : 0); });
            fill(level.tiles, {1, 1, 2, 2}, 1);
            fill(level.tiles, {1, 1, 1, 1}, 0);
            fill(level.tiles, {14, 11, 3, 3}, 0);
            const std::vector<Leg> route = Survey(level).routeOf(level.objects.back());
            std::vector<Leg> walked;
            Cell cell{15, 12};
            for (State state(level); state.verdict().frame < Frame(20'000) && !state.isOver(); state.step({})) {
                const Leg leg{cell, cellOf(state.objects().back().position)};
                if (leg.to != cell && std::ranges::find(walked, leg) == walked.end()) {
                    walked.push_back(leg);
                }
                cell = leg.to;
            }
            QVERIFY(!route.empty() && walked == route);
        }
    }

    static void sightStopsAtWallsAndClosedDoors()
    {
        Level level = levelOf(room("5^60,60!3^108,300!9^0,0,0,0,9,12,0,0,0!0^60,60"));
        fill(level.tiles, {1, 11, 31, 1}, 1);
        fill(level.tiles, {1, 13, 31, 1}, 1);
        const Survey survey(level);
        const std::vector<Vec> sight = survey.sightOf(level.objects[1]);
        QCOMPARE(std::ranges::max(sight, {}, &Vec::x).x, 240.0);
        QCOMPARE(std::ranges::min(sight, {}, &Vec::y).y, 288.0);
        QVERIFY(survey.sightOf(level.objects[3]).empty());
    }

    static void aNinjaIsLiftedOutOfTheFloor()
    {
        QVERIFY(roomForNinja({}, {100.2, 574}) == Vec(100, 565));
        QVERIFY(roomForNinja({}, {100, 300}) == Vec(100, 300));
        QVERIFY(!roomForNinja({}, {4, 300}));
    }

    static void findsTheFirstDifference()
    {
        const auto run = [](const char* objects) {
            return Run(levelOf(room("5^60,566" + std::string(objects))), Inputs(100, Input().with(Key::Right)));
        };
        const Run plain = run("");
        QVERIFY(!firstDifference(plain, run("!12^400,100")));
        const Run mined = run("!0^100,570!12^200,570");
        QVERIFY(firstDifference(plain, mined) == mined.verdict().frame);
        const Run rich = run("!0^100,570");
        QVERIFY(firstDifference(plain, rich) == rich.events().front().frame);
        const Run launched = run("!2^200,576,0,-1");
        QVERIFY(firstDifference(launched, plain) == launched.events().front().frame);
    }
};

QTEST_GUILESS_MAIN(LevelEditsTest)
#include "level_edits_test.moc"
