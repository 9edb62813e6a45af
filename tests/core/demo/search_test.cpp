#include "core/demo/run.h"
#include "core/demo/search/rules.h"
#include "core/demo/search/search.h"
#include "tests/core/demo/levels.h"

#include <QTest>

using namespace footwork;
using namespace footwork::demo;

namespace {

constexpr Input right = Input().with(Key::Right);

Task taskIn(const std::string& text)
{
    return {.level = levelOf(text), .threads = 2};
}

/// The switch and the exit lie to the right along the floor.
Task corridor(const std::string& more = {})
{
    return taskIn(room("5^60,566!11^300,564,130,570" + more));
}

/// Limits are in simulated frames, so a busy machine changes nothing.
Route searched(std::optional<Route> (&search)(const Task&, Monitor&), const Task& task, std::int64_t frames = 400'000)
{
    Monitor monitor([&] { return monitor.frames() > (monitor.hasRoute() ? frames : 20 * frames); });
    return search(task, monitor).value_or(Route());
}

/// As the game would play it.
bool finishes(const Task& task, const Route& route)
{
    const Verdict verdict = play(State(task.level), route.inputs).verdict();
    return verdict.outcome == Outcome::Finished && verdict == route.verdict &&
           verdict.frame.value == std::ssize(route.inputs) && unplayableFrames(route.inputs).empty();
}

/// Waits for 30 frames, and then runs to the exit.
Task dawdling(const std::string& more = {})
{
    Task task = corridor(more);
    task.inputs.resize(30);
    task.inputs.resize(300, right);
    task.inputs.resize(static_cast<std::size_t>(play(State(task.level), task.inputs).verdict().frame.value));
    return task;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    static void keysThatDidNothingCanBeDropped()
    {
        const Task task = corridor("!2^200,576,0,-1!1^100,520!7^150,540,3");
        for (quint32 seed = 0; seed < 50; ++seed) {
            QRandomGenerator random(seed);
            State wished(task.level);
            State replayed(task.level);
            Inputs pressed;
            for (const Input wish : randomInputs(random, 400)) {
                pressed.push_back(press(wished, wish, pressed.empty() ? Input() : pressed.back()));
                replayed.step(pressed.back());
                QVERIFY(replayed.ninja() == wished.ninja());
            }
            QVERIFY(unplayableFrames(pressed).empty());
        }
    }

    static void opensALockedDoorAndJumpsAMine()
    {
        // A wall in column 8 leaves a gap at the floor, with a locked door whose switch is up by the left wall.
        std::string text = room("5^100,566!11^400,564,300,570!12^260,574!9^36,400,0,0,8,23,1,0,0");
        text.replace(std::size_t{7} * 23, 22, 22, '1');
        const Task task = taskIn(text);
        const Route route = searched(findRoute, task);
        QVERIFY(finishes(task, route));
        const Run run(task.level, route.inputs);
        QCOMPARE(std::ranges::count(run.events(), Event::Type::DoorSwitch, &Event::type), 1);
    }

    static void showsHowNearItCameToAWalledOffGoal()
    {
        std::string text = room("5^60,566!11^400,564,300,570");
        text.replace(std::size_t{7} * 23, 23, 23, '1');
        Task task = taskIn(text);
        task.spot = {300, 570};
        for (const Goal goal : {Goal::Finish, Goal::Spot}) {
            task.goal = goal;
            Monitor monitor([&] { return monitor.frames() > 600'000; });
            QVERIFY(!findRoute(task, monitor));
            QVERIFY(within(Run(task.level, monitor.lead().inputs).path().back().position, {182, 566}, 60));
        }
    }

    static void takesAllTheGoldThatIsOnTheMap()
    {
        Task task = corridor("!0^36,450!0^36,450!0^500,540!0^NaN,NaN");
        task.goal = Goal::AllGold;
        const Route route = searched(findRoute, task);
        QVERIFY(finishes(task, route));
        QCOMPARE(route.verdict.gold, 3);
    }

    static void reachesASpotWithNoExit()
    {
        Task task = taskIn(room("5^100,566"));
        task.goal = Goal::Spot;
        task.spot = {40, 300};
        const Route route = searched(findRoute, task);
        QVERIFY(
            within(Run(task.level, route.inputs).stateAt(route.verdict.frame).ninja().position, task.spot, spotReach));
        task.goal = Goal::Finish;
        QVERIFY_THROWS_EXCEPTION(Failure, searched(findRoute, task));
    }

    static void repairsARunAndKeepsItsStart()
    {
        Task task = dawdling("!12^220,574");
        task.span.begin = Frame(static_cast<int>(task.inputs.size()) - 25);
        const Route route = searched(findRoute, task);
        QVERIFY(finishes(task, route));
        QVERIFY(std::equal(task.inputs.begin(), task.inputs.begin() + task.span.begin.value, route.inputs.begin()));
        task.span.begin += Frame(30);
        QVERIFY_THROWS_EXCEPTION(Failure, searched(findRoute, task));
        QVERIFY_THROWS_EXCEPTION(Failure, searched(improveRun, dawdling("!12^220,574")));
    }

    static void aSeedRepeatsItsRoute()
    {
        const Task task = corridor("!12^220,574");
        const auto toTheEnd = [&] { return searched(findRoute, task, 1'000'000'000).inputs; };
        const Inputs first = toTheEnd();
        QVERIFY(!first.empty() && first == toTheEnd());
    }

    static void improvesTimeOrScore()
    {
        Task task = dawdling("!0^200,520");
        const Route faster = searched(improveRun, task);
        QVERIFY(finishes(task, faster));
        QVERIFY(faster.inputs.size() <= task.inputs.size() - 25);
        task.aim = Aim::Score;
        const Route richer = searched(improveRun, task, 2'000'000);
        QVERIFY(finishes(task, richer));
        QCOMPARE(richer.verdict.gold, 1);
    }

    static void improvesOnlyTheSpan()
    {
        Task task = dawdling();
        task.span = {Frame(10), Frame(40)};
        const Route route = searched(improveRun, task);
        QVERIFY(finishes(task, route));
        QVERIFY(route.inputs.size() < task.inputs.size() - 15);
        QVERIFY(std::ranges::equal(std::span(route.inputs).first(10), std::span(task.inputs).first(10)));
        QVERIFY(route.spanEnd <= Frame(40));
        QVERIFY(std::equal(route.inputs.begin() + route.spanEnd.value, route.inputs.end(), task.inputs.begin() + 40));
    }

    static void mendsTriggersThatNoKeyboardGives()
    {
        Task task = dawdling();
        task.inputs[0] = Input().with(Key::Jump);
        task.span.begin = Frame(5);
        QVERIFY(finishes(task, searched(improveRun, task)));
    }

    static void findsNoRouteForANinjaOffTheMap()
    {
        const Task task = taskIn(room("5^-500,9000!11^300,564,NaN,570"));
        QVERIFY(searched(findRoute, task, 20'000).inputs.empty());
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "search_test.moc"
