#include "core/demo/demo_text.h"
#include "core/demo/record.h"
#include "core/demo/run.h"
#include "core/demo/search/search.h"
#include "core/text/files.h"
#include "tests/bench/measure.h"
#include "tests/bench/recorded_runs.h"

#include <QCommandLineParser>
#include <QCryptographicHash>

#include <map>

// Searches run on two threads, and a second is two of CPU time, so a busy machine gives the same figures as two free
// cores. The baseline is nv14_TAS's optimiser, at 42 whole runs a second.
using namespace footwork;
using namespace footwork::demo;

namespace {

constexpr int threads = 2;

struct Case {
    QString name;
    Level level;
    /// The human record. Finding a route never sees it.
    Inputs record;
};

/// By the SHA-1 of the level's text. The first quarter is kept out of all tuning.
using Cases = std::map<QByteArray, Case>;

void addCase(Cases& cases, const QString& name, std::string_view level, std::string_view demo)
{
    LevelText levelText = readLevel(level);
    DemoText demoText = readDemo(demo);
    if (levelText.level && demoText.inputs &&
        play(State(*levelText.level), *demoText.inputs).verdict().outcome == Outcome::Finished) {
        cases[QCryptographicHash::hash(level, QCryptographicHash::Sha1)] = {name, std::move(*levelText.level),
                                                                            std::move(*demoText.inputs)};
    }
}

std::vector<Case> casesIn(const QStringList& folders, bool wantsTuned)
{
    Cases cases;
    for (const QString& folder : folders) {
        for (const QJsonDocument& run : recordedRunsIn(folder)) {
            if (const QString id = run["id"].toString(); id.section('/', 1) == "human-speedrun") {
                addCase(cases, id.section('/', 0, 0), run["level"].toString().toStdString(),
                        run["demo"].toString().toStdString());
            }
        }
    }
    const std::size_t heldOut = cases.empty() ? std::numeric_limits<std::size_t>::max() : (cases.size() + 3) / 4;
    if (cases.empty()) {
        const std::string text = readFile(SAMPLE_LEVELS);
        for (const Record& record : findRecords(text).records) {
            addCase(cases, QString::fromUtf8(slice(text, record.name)), slice(text, record.level),
                    slice(text, record.demo));
        }
    }
    std::vector<Case> chosen;
    for (std::size_t index = 0; auto& entry : cases) {
        if ((index++ >= heldOut) == wantsTuned) {
            chosen.push_back(std::move(entry.second));
        }
    }
    return chosen;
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

void timeFinding(const std::vector<Case>& cases, double seconds, bool stopsAtFirst)
{
    std::vector<double> times;
    std::vector<double> ratios;
    for (const Case& each : cases) {
        const double start = now();
        std::atomic<double> searched = 0;
        Monitor monitor([&] {
            if (!monitor.hasRoute()) {
                searched = now() - start;
            }
            return now() - start >= seconds || (stopsAtFirst && monitor.hasRoute());
        });
        const auto route = findRoute({.level = each.level, .threads = threads}, monitor);
        std::printf("%-24s %6.2f s %6.1f M frames  ", qPrintable(each.name), searched.load(),
                    static_cast<double>(monitor.frames()) / 1e6);
        if (route) {
            times.push_back(searched);
            ratios.push_back(route->verdict.frame.value / static_cast<double>(each.record.size()));
            std::printf("finishes on frame %d, the record on %zu\n", route->verdict.frame.value, each.record.size());
        } else {
            std::printf("not found\n");
        }
        std::fflush(stdout);
    }
    const auto percentWithin = [&](double limit) {
        const auto count = std::ranges::count_if(times, [&](double time) { return time <= limit; });
        return 100.0 * static_cast<double>(count) / static_cast<double>(cases.size());
    };
    std::printf("%zu levels, %g s each\n", cases.size(), seconds);
    report("Finished within 1 s", percentWithin(1), "%");
    report("Finished within 5 s (target 70)", percentWithin(5), "%");
    report("Finished in the time given (target 90 in 60 s)", percentWithin(seconds), "%");
    report("Time to the first route, median of those found", quantile(times, 0.5), "s");
    report("Frames of a route over the record's, first quartile", quantile(ratios, 0.25), "x");
    report("Frames of a route over the record's, median", quantile(ratios, 0.5), "x");
    report("Frames of a route over the record's, third quartile", quantile(ratios, 0.75), "x");
}

void timeImproving(std::span<const Case> cases)
{
    std::vector<double> rates;
    int improved = 0;
    for (const Case& each : cases) {
        const double start = now();
        Monitor monitor([&] { return now() - start >= 1; });
        improved += improveRun({.level = each.level, .inputs = each.record, .threads = threads}, monitor) ? 1 : 0;
        rates.push_back(static_cast<double>(monitor.runs()) / (now() - start));
    }
    std::printf("%d of %zu records improved in 1 s\n", improved, cases.size());
    report("Whole runs tried a second, median", quantile(rates, 0.5), "");
    report("Whole runs tried a second, least", quantile(rates, 0), "");
    report("Time for a whole run, median", 1e6 / quantile(rates, 0.5), "us", Baseline{1e6 / 42, 200});
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser options;
    options.addHelpOption();
    options.addPositionalArgument("FOLDER", "With *.jsonl.gz files whose ids end in /human-speedrun.");
    options.addOptions({{"seconds", "For each level.", "S", "5"},
                        {"tuned", "Takes the three quarters of the levels that tuning may use."},
                        {"first", "Stops at the first route, without shortening it."},
                        {"only", "Takes the levels with these names.", "A,B"},
                        {"levels", "The most levels to find a route in.", "N", "1000"},
                        {"improve", "The most records to improve.", "N", "10"}});
    options.process(application);
    std::vector<Case> cases = casesIn(options.positionalArguments(), options.isSet("tuned"));
    if (options.isSet("only")) {
        std::erase_if(cases, [&](const Case& each) { return !options.value("only").split(',').contains(each.name); });
    }
    const auto first = [&](const char* option) {
        return std::vector(cases.begin(), cases.begin() + std::clamp<std::ptrdiff_t>(options.value(option).toInt(), 0,
                                                                                     std::ssize(cases)));
    };
    if (const std::vector<Case> chosen = first("levels"); !chosen.empty()) {
        timeFinding(chosen, options.value("seconds").toDouble(), options.isSet("first"));
    }
    if (const std::vector<Case> chosen = first("improve"); !chosen.empty()) {
        timeImproving(chosen);
    }
    report("Most memory held (target under 2,000)", peakMegabytes(QCoreApplication::applicationPid()), "MB");
}
