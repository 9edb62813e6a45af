#include "editor/cli/route_commands.h"

#include "core/demo/demo_text.h"
#include "core/demo/search/search.h"
#include "core/text/text.h"
#include "editor/cli/demo_source.h"

#include <QDeadlineTimer>

namespace footwork {
namespace {

using namespace demo;

constexpr double mostSeconds = 86'400;
constexpr std::uint32_t mostThreads = 256;

std::uint32_t wholeNumber(const QString& option, const QCommandLineParser& options, std::uint32_t least,
                          std::uint32_t most)
{
    bool isNumber = false;
    const std::uint32_t number = options.value(option).toUInt(&isNumber);
    if (!isNumber || number < least || number > most) {
        throw Failure(usageCode, Text::tr("--%1 takes a whole number from %2 to %3.").arg(option).arg(least).arg(most));
    }
    return number;
}

Frame frameOf(const QString& option, const QCommandLineParser& options, int least)
{
    return Frame(static_cast<int>(wholeNumber(option, options, static_cast<std::uint32_t>(least), mostFrames)));
}

/// A little short of `--seconds`, so that the command has also started, freed its memory and printed by then.
QDeadlineTimer deadlineOf(const QCommandLineParser& options)
{
    const std::vector<double> seconds = numbersOf("seconds", options);
    if (seconds.size() != 1 || !(seconds.front() > 0) || seconds.front() > mostSeconds) {
        throw Failure(usageCode, Text::tr("--seconds takes a number above 0 and up to %1.").arg(mostSeconds));
    }
    const double spare = std::min({seconds.front() / 2, 0.1 + seconds.front() / 40, 1.0});
    return QDeadlineTimer(static_cast<qint64>(1000 * (seconds.front() - spare)), Qt::PreciseTimer);
}

/// What both commands take.
Task taskOf(const QCommandLineParser& options)
{
    Task task;
    task.seed = wholeNumber("seed", options, 0, std::numeric_limits<std::uint32_t>::max());
    task.span.begin = frameOf("from", options, 0);
    if (options.isSet("threads")) {
        task.threads = static_cast<int>(wholeNumber("threads", options, 1, mostThreads));
    }
    return task;
}

/// Searches in FILE's record, and prints it with its new demo.
void runSearch(std::optional<Route> (&search)(const Task&, Monitor&), Task task, bool needsDemo, const QString& path,
               const QCommandLineParser& options, const QString& nothingFound)
{
    Monitor monitor([deadline = deadlineOf(options)] { return deadline.hasExpired(); });
    const Source source(path);
    const Record record = source.record(options);
    task.level = source.level(record);
    task.inputs = needsDemo ? source.demo(record) : Inputs();
    const std::optional<Route> route = search(task, monitor);
    if (!route) {
        throw Failure("not-found", nothingFound.arg(options.value("seconds")), source.name());
    }
    printResult(writeRecord(source.text(), record, writeDemo(route->inputs)) + '\n');
}

void solve(const QStringList& arguments, const QCommandLineParser& options)
{
    Task task = taskOf(options);
    task.goal = options.isSet("all-gold") ? Goal::AllGold : Goal::Finish;
    if (options.isSet("spot")) {
        const std::vector<double> spot = numbersOf("spot", options);
        if (options.isSet("all-gold") || spot.size() != 2 || !isOnMap({spot[0], spot[1]})) {
            throw Failure(usageCode,
                          Text::tr("--spot takes X,Y within 792 by 600 pixels, and cannot go with --all-gold."));
        }
        task.goal = Goal::Spot;
        task.spot = {spot[0], spot[1]};
    }
    runSearch(findRoute, task, task.span.begin > Frame(0), arguments[0], options,
              Text::tr("No route was found in %1 s. There may still be one: try more --seconds or another --seed."));
}

void optimize(const QStringList& arguments, const QCommandLineParser& options)
{
    Task task = taskOf(options);
    if (options.isSet("to")) {
        task.span.end = frameOf("to", options, task.span.begin.value) + Frame(1);
    }
    const QString aim = options.value("for").toLower();
    if (aim != "time" && aim != "score") {
        throw Failure(usageCode, Text::tr("--for takes time or score."));
    }
    task.aim = aim == "time" ? Aim::Time : Aim::Score;
    runSearch(
        improveRun, task, true, arguments[0], options,
        Text::tr("No better run was found in %1 s. There may still be one: try more --seconds or another --seed."));
}

QList<QCommandLineOption> searchOptions(const QCommandLineOption& record, const QString& seconds)
{
    return {record,
            {"seconds", Text::tr("The longest that it may take. Without it, %1.").arg(seconds), "S", seconds},
            {"seed", Text::tr("Another number gives another search. Without it, 0."), "N", "0"},
            {"threads", Text::tr("Without it, one for each core."), "N"},
            {"from", Text::tr("Keeps the demo's input before this frame."), "FRAME", "0"}};
}

} // namespace

Command solveCommand(const QCommandLineOption& record)
{
    return {
        "demo",
        "solve",
        Text::tr("Searches for input that finishes a level, and prints the record with it."),
        {"FILE"},
        searchOptions(record, "60")
            << QCommandLineOption("all-gold", Text::tr("Takes all the gold before the exit."))
            << QCommandLineOption("spot", Text::tr("Goes to this point instead, in pixels from the top left."), "X,Y"),
        "level.txt --seconds 5 > solved.txt",
        solve};
}

Command optimizeCommand(const QCommandLineOption& record)
{
    return {"demo",
            "optimize",
            Text::tr("Searches for a better run than a record's, and prints the record with it."),
            {"FILE"},
            searchOptions(record, "10")
                << QCommandLineOption("to", Text::tr("Keeps the demo's input after this frame."), "FRAME")
                << QCommandLineOption("for", Text::tr("time or score. Without it, time."), "AIM", "time"),
            "record.txt --for score --seconds 30 > better.txt",
            optimize};
}

} // namespace footwork
