#include "core/demo/demo_text.h"
#include "core/demo/record.h"
#include "core/demo/run.h"
#include "core/demo/simulation/orderings.h"
#include "core/text/files.h"
#include "tests/core/demo/levels.h"

#include <QTest>

#include <limits>

using namespace footwork;
using namespace footwork::demo;

namespace {

constexpr Input right = Input().with(Key::Right);

Level roomWith(const std::string& objects)
{
    return levelOf(room(objects));
}

Verdict verdictOf(const std::string& objects, int frames, Input input = {})
{
    return play(State(roomWith(objects)), Inputs(static_cast<std::size_t>(frames), input)).verdict();
}

/// Some of every tile, and objects whose values are drawn by `value`, given a typical range.
template <class Value>
Level randomLevel(QRandomGenerator& random, Value value)
{
    Level level = roomWith("5^396,300");
    for (int count = 0; count < 120; ++count) {
        level.tiles.set({random.bounded(1, columns - 1), random.bounded(1, rows - 1)}, random.bounded(tileCount));
    }
    for (int count = 0; count < 16; ++count) {
        Placement object{static_cast<ObjectType>(random.bounded(13)), {value(792), value(600)}};
        std::generate(object.values.begin() + 2, object.values.end(), [&] { return value(4); });
        level.objects.push_back(object);
    }
    return level;
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    static void samplesFinishByKeyboard()
    {
        const std::string text = readFile(SAMPLE_LEVELS);
        std::vector<std::pair<int, int>> framesAndGold;
        for (const Record& record : findRecords(text).records) {
            const LevelText level = readLevel(text, record.level);
            const Run run(level.level.value_or(Level()), readDemo(text, record.demo).inputs.value_or(Inputs()));
            QVERIFY(level.problems.empty());
            QVERIFY(unplayableFrames(run.inputs()).empty());
            QCOMPARE(run.verdict().outcome, Outcome::Finished);
            QCOMPARE(run.verdict().frame.value, std::ssize(run.inputs()));
            QCOMPARE(std::ranges::count(run.events(), Event::Type::Gold, &Event::type), run.verdict().gold);
            framesAndGold.emplace_back(run.verdict().frame.value, run.verdict().gold);
        }
        QCOMPARE(framesAndGold, (std::vector<std::pair<int, int>>{{291, 11}, {411, 15}, {443, 11}}));
    }

    static void landsOnFrameFourAndJumpsFromFive()
    {
        for (const std::size_t frame : {4U, 5U}) {
            Inputs inputs(10);
            inputs[frame] = {12};
            const Run run(roomWith("5^100,564"), inputs);
            QVERIFY(run.path()[3].airborne && !run.path()[4].airborne);
            QCOMPARE(run.path()[frame].mode == Mode::Jumping, frame == 5);
        }
    }

    static void namesTheCauseOfDeath_data()
    {
        QTest::addColumn<QByteArray>("objects");
        QTest::addColumn<Cause>("cause");
        const auto row = [](const char* objects, Cause cause) {
            QTest::newRow(objects) << QByteArray(objects) << cause;
        };
        row("5^12,300", Cause::Crushed);
        row("9^96,566,0,1,3,23,0,0,0!5^96,566", Cause::Crushed);
        row("5^100,100", Cause::HardLanding);
        row("12^113.9,566", Cause::Mine);
        row("12^114,566", Cause::None);
        row("8^100,300,1", Cause::Thwump);
        row("8^100,300,NaN", Cause::None);
        row("4^400,564,1", Cause::FloorGuard);
        row("6^400,564,2,0,0,2", Cause::ZapDrone);
        row("6^400,564,2,0,122,2", Cause::None);
        row("6^400,300,NaN,0,1,NaN", Cause::Laser);
        row("6^150,540,NaN,0,2,0", Cause::Chaingun);
        row("3^400,300", Cause::Gauss);
        row("10^400,300", Cause::Rocket);
        row("3^400,564!9^0,0,0,0,10,23,0,0,0", Cause::None);
    }

    static void namesTheCauseOfDeath()
    {
        QFETCH(const QByteArray, objects);
        QTEST(verdictOf("5^100,566!" + objects.toStdString(), 600).cause, "cause");
    }

    static void takingGoldHidesTheRestOfItsCell()
    {
        QCOMPARE(verdictOf("5^100,566!0^100,566!0^100,566!0^100,566", 1).gold, 2);
        QCOMPARE(verdictOf("5^100,566!12^100,566!0^100,566", 9), (Verdict{Outcome::Dead, Cause::Mine, Frame(1), 1}));
        QCOMPARE(verdictOf("5^100,566!0^100,566!12^100,566", 9), (Verdict{Outcome::Dead, Cause::Mine, Frame(0), 0}));
    }

    static void doorsAndOneWaysBlockTheWay()
    {
        const auto outcome = [](const std::string& objects) {
            return verdictOf("5^100,566!11^400,564,120,564!" + objects, 200, right).outcome;
        };
        QCOMPARE(outcome("9^0,0,0,0,10,23,0,0,0"), Outcome::Finished);
        QCOMPARE(outcome("9^50,50,0,0,10,23,1,0,0"), Outcome::Unfinished);
        QCOMPARE(outcome("9^150,564,0,0,10,23,1,0,0"), Outcome::Finished);
        QCOMPARE(outcome("9^150,564,0,1,10,23,0,0,0"), Outcome::Unfinished);
        QCOMPARE(outcome("7^250,564,2"), Outcome::Unfinished);
        QCOMPARE(outcome("7^250,564,0"), Outcome::Finished);
    }

    static void leavingTheQueueCostsTheNextATurn()
    {
        TurnQueue queue;
        for (const Id id : std::initializer_list<Id>{3, 2, 1}) {
            queue.join(id);
        }
        std::vector<std::pair<int, Id>> turns;
        for (int frame = 0; frame < 12; ++frame) {
            queue.advance([&](Id id) {
                turns.emplace_back(frame, id);
                queue.leave(1);
            });
        }
        QCOMPARE(turns, (std::vector<std::pair<int, Id>>{{3, 1}, {7, 3}, {11, 2}}));
    }

    static void outlinesEncloseWhatIsSolid()
    {
        for (const Tile& tile : tileKinds) {
            const std::vector<Vec> outline = outlineOf(tile, 32);
            double area = 0;
            for (std::size_t index = 0; index < outline.size(); ++index) {
                area += dot(across(outline[index]), outline[(index + 1) % outline.size()]) / 2;
            }
            int solid = 0;
            for (int x = -48; x < 48; ++x) {
                for (int y = -48; y < 48; ++y) {
                    solid += tile.covers(Vec{x + 0.4, y + 0.55} / 4, {}) ? 1 : 0;
                }
            }
            QVERIFY(std::abs(std::abs(area) - solid / 16.0) < 4);
        }
    }

    static void offersIdleFramesForAShortDemo()
    {
        Run run(roomWith("5^100,566!11^300,564,120,564"), Inputs(200, right));
        const auto needed = static_cast<std::size_t>(run.verdict().frame.value);
        Inputs inputs(needed - 3, right);
        run.setInputs(inputs);
        const int idle = run.idleFramesToFinish().value_or(0);
        QVERIFY(idle >= 3);
        inputs.resize(inputs.size() + static_cast<std::size_t>(idle));
        run.setInputs(inputs);
        QCOMPARE(run.verdict(), (Verdict{Outcome::Finished, Cause::None, Frame(static_cast<int>(inputs.size()))}));
        run.setInputs({});
        QVERIFY(!run.idleFramesToFinish());
    }

    static void editingAndSeekingEqualAFreshReplay()
    {
        QRandomGenerator random(3);
        for (int round = 0; round < 150; ++round) {
            const Level level = randomLevel(random, [&](int range) { return random.bounded(range) * 1.0; });
            Run run(level, randomInputs(random, 400));
            for (int edit = 0; edit < 6; ++edit) {
                Inputs inputs = run.inputs();
                inputs.resize(random.bounded(12U) * 32 + random.bounded(2U));
                std::ranges::copy(randomInputs(random, random.bounded(3) * 32), std::back_inserter(inputs));
                run.setInputs(inputs);
                const Run fresh(level, inputs);
                QCOMPARE(run.verdict(), play(State(level), inputs).verdict());
                QVERIFY(run.path() == fresh.path() && run.events() == fresh.events());

                const Frame frame(random.bounded(run.verdict().frame.value + 1));
                State stepped(level);
                while (stepped.verdict().frame < frame) {
                    stepped.step(playedAt(inputs, stepped.verdict().frame + Frame(1)));
                }
                QVERIFY(run.stateAt(frame).ninja() == stepped.ninja());
                QVERIFY(run.stateAt(frame).objects() == stepped.objects());
            }
        }
    }

    static void oddObjectsStillReachAVerdict()
    {
        QRandomGenerator random(4);
        constexpr std::array odd{
            std::numeric_limits<double>::quiet_NaN(), 1e308, -1e308, 3e9, -0.5, 0.0, 12.0, 791.9, 599.9};
        for (int round = 0; round < 500; ++round) {
            const Level level = randomLevel(random, [&](int range) {
                return random.bounded(3) == 0 ? odd.at(random.generate() % odd.size()) : random.bounded(range);
            });
            const State end = play(State(level), randomInputs(random, 300));
            QVERIFY(end.isOver() || end.verdict().frame == Frame(300));
            QCOMPARE(end.objects().size(), State(level).objects().size());
        }
    }

    static void pausesAndThinsItsSnapshotsWithNoOtherResult()
    {
        // Out of reach, and enough to make a snapshot large.
        Level level = roomWith("5^400,566!6^60,60,0,0,9,0");
        level.objects.resize(mostObjects, {ObjectType::Gold, {60, 60}});
        const Inputs inputs(40'000);
        Run run(level, inputs, [] { return true; });
        QVERIFY(!run.isPlayedOut() && !run.idleFramesToFinish());
        QCOMPARE(std::ssize(run.path()), run.verdict().frame.value + 1);
        while (!run.isPlayedOut()) {
            run.playOn([] { return true; });
        }
        QVERIFY(run.verdict() == play(State(level), inputs).verdict());
        const Frame last = run.verdict().frame;
        for (const int frame : {1, 127, 128, last.value / 2, last.value - 1}) {
            QVERIFY(run.stateAt(Frame(frame)).objects() ==
                    play(State(level), std::span(inputs).first(frame)).objects());
        }
    }
};

QTEST_GUILESS_MAIN(SimulationTest)
#include "simulation_test.moc"
