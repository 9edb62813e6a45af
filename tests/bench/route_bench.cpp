// Times searching for routes: on the sample levels, or on the runs of a folder whose ids end in /human-speedrun.
// Searches run on two threads, and a second is two of CPU time, so a busy machine gives the same figures as two free
// cores.

#include "core/demo/run.h"
#include "core/demo/search/search.h"
#include "tests/bench/harness/suite.h"
#include "tests/bench/recorded_runs.h"

#include <QCommandLineParser>

#include <map>

using namespace footwork;
using namespace footwork::bench;
using namespace footwork::demo;

namespace {

constexpr int threads = 2;
constexpr Baseline pythonOptimiser{1000.0 / 42, 200}; ///< nv14_TAS's, for a whole run.

/// The first quarter, by the SHA-1 of the level's text, is kept out of all tuning.
std::vector<RecordedRun> recordsIn(const QStringList& folders, bool wantsTuned)
{
    std::vector<RecordedRun> runs = recordedRuns(folders);
    std::map<QByteArray, RecordedRun> records;
    for (const RecordedRun& run : runs) {
        if (run.id.endsWith("/human-speedrun") &&
            play(State(run.level), run.inputs).verdict().outcome == Outcome::Finished) {
            records[run.levelDigest] = run;
        }
    }
    if (!records.empty()) {
        runs.clear();
    }
    for (std::size_t index = 0; auto& entry : records) {
        if ((index++ >= (records.size() + 3) / 4) == wantsTuned) {
            runs.push_back(std::move(entry.second));
        }
    }
    return runs;
}

double now()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC / threads;
}

double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

/// The search never sees the record.
void timeFinding(Case& c, std::span<const RecordedRun> records, double seconds, bool shortens)
{
    std::vector<double> times;
    std::vector<double> ratios;
    QStringList missed;
    c.atMost(1).per(static_cast<double>(records.size()), "level").time([&] {
        for (const RecordedRun& record : records) {
            const double start = now();
            std::atomic<double> searched = 0;
            Monitor monitor([&] {
                if (!monitor.hasRoute()) {
                    searched = now() - start;
                }
                return now() - start >= seconds || (!shortens && monitor.hasRoute());
            });
            if (const auto route = findRoute({.level = record.level, .threads = threads}, monitor)) {
                times.push_back(searched);
                ratios.push_back(route->verdict.frame.value / static_cast<double>(record.inputs.size()));
            } else {
                missed += record.id;
            }
        }
    });
    const auto within = [&](double limit) {
        return std::ranges::count_if(times, [&](double time) { return time <= limit; });
    };
    c.note(QString("of %1 levels, %2 finished within 1 s and %3 within 5 s (target 70%)")
               .arg(records.size())
               .arg(within(1))
               .arg(within(5)));
    c.note(QString::asprintf("%.2fx the record's frames, quartiles %.2fx and %.2fx", quantile(ratios, 0.5),
                             quantile(ratios, 0.25), quantile(ratios, 0.75)));
    if (!missed.isEmpty()) {
        c.note("not found: " + missed.join(", "));
    }
}

void timeImproving(Case& c, std::span<const RecordedRun> records)
{
    std::vector<double> rates;
    int improved = 0;
    c.atMost(1).record([&] {
        for (const RecordedRun& record : records) {
            const double start = now();
            Monitor monitor([&] { return now() - start >= 1; });
            improved +=
                improveRun({.level = record.level, .inputs = record.inputs, .threads = threads}, monitor) ? 1 : 0;
            rates.push_back(static_cast<double>(monitor.runs()) / (now() - start));
        }
        return Cost{.cpu = 1000 / quantile(rates, 0.5)};
    });
    c.compare(pythonOptimiser);
    c.note(QString("%1 of %2 records improved in 1 s").arg(improved).arg(records.size()));
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const Suite suite(argc, argv);
    QCommandLineParser options;
    options.addOptions({{"seconds", "For each level.", "S", "5"},
                        {"tuned", "Takes the three quarters of the levels that tuning may use."},
                        {"shorten", "Goes on after the first route, to shorten it."},
                        {"levels", "The most levels to find a route in.", "N", "1000"},
                        {"improve", "The most records to improve.", "N", "5"}});
    options.process(QStringList("route_bench") + suite.arguments());
    const auto first = [&](const char* option) {
        std::vector<RecordedRun> records = recordsIn(options.positionalArguments(), options.isSet("tuned"));
        records.resize(std::clamp<std::size_t>(options.value(option).toUInt(), 1, records.size()));
        return records;
    };
    Suite::add("Route: find", [&](Case& c) {
        timeFinding(c, first("levels"), options.value("seconds").toDouble(), options.isSet("shorten"));
    });
    Suite::add("Route: try a run while improving", [&](Case& c) { timeImproving(c, first("improve")); });
    for (const QString command : {"solve", "optimize"}) {
        Suite::add("demo " + command + ", given 1 s", [=](Case& c) {
            c.atMost(1).timeCall({{"demo", command, SAMPLE_LEVELS, "--record", "0", "--seconds", "1"}, 1});
        });
    }
    return Suite::run();
}
