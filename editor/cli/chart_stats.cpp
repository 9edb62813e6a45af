#include "core/chart/analysis/file_statistics.h"
#include "core/chart/pack/simfile_search.h"
#include "core/parallel.h"
#include "core/text/numbers.h"
#include "core/text/text.h"
#include "editor/cli/chart_commands.h"
#include "editor/cli/json.h"

namespace footwork {
namespace {

void writeChart(Json& json, const FileStatistics::Entry& chart)
{
    const ChartStatistics& statistics = chart.statistics;
    const auto& [hash, streams] = statistics.grooveStats;
    json.key("type").text(chart.type->name);
    json.key("difficulty").string(chart.difficulty);
    json.key("meter").number(chart.meter);
    json.key("description").string(chart.description);
    json.key("hash").string(hash);
    json.key("breakdown").string(breakdownOf(streams, BreakdownLevel::Full));
    json.key("breakdown_short").string(breakdownOf(streams, BreakdownLevel::Short));
    json.key("breakdown_merged").string(breakdownOf(streams, BreakdownLevel::Merged));
    json.key("breakdown_total").string(breakdownOf(streams, BreakdownLevel::Total));
    json.key("peak_nps").number(statistics.peakNotesPerSecond);
    json.key("length").number(statistics.length.value);
    for (const NamedCount& named : namedCounts()) {
        json.key(named.key).number(statistics.counts.*named.count);
    }
}

void writeSong(Json& json, const QString& path, const FileStatistics& song)
{
    json.object([&] {
        json.key("file").string(path);
        json.key("title").string(song.title);
        json.key("artist").string(song.artist);
        if (!song.error.isEmpty()) {
            json.key("error").string(song.error);
        }
        json.objects("charts", song.charts, [&](const FileStatistics::Entry& chart) { writeChart(json, chart); });
    });
}

QString describe(const FileStatistics::Entry& chart)
{
    const ChartStatistics& statistics = chart.statistics;
    const auto& [hash, streams] = statistics.grooveStats;
    QStringList figures{Text::tr("Peak NPS %1").arg(showNumber(statistics.peakNotesPerSecond, 2))};
    for (const NamedCount& named : namedCounts()) {
        if (const int count = statistics.counts.*named.count; count > 0) {
            figures += named.label + ' ' + QString::number(count);
        }
    }
    const QString total = streams.empty() ? QString() : ", " + breakdownOf(streams, BreakdownLevel::Total);
    return QString("  %1  %2 %3 %4\n    %5\n    %6\n")
        .arg(hash, chart.type->name, chart.difficulty, QString::number(chart.meter), figures.join(", "),
             breakdownOf(streams, BreakdownLevel::Full) + total);
}

void printSong(const QString& path, const FileStatistics& song)
{
    QString text = path + '\n';
    if (!song.error.isEmpty()) {
        text += "  " + song.error + '\n';
    } else if (song.charts.empty()) {
        text += "  " + Text::tr("It has no chart of a type that StepMania 5.1 plays.") + '\n';
    }
    for (const FileStatistics::Entry& chart : song.charts) {
        text += describe(chart);
    }
    printResult(text.toStdString());
}

void stats(const QStringList& arguments, const QCommandLineParser& options)
{
    Progress progress;
    const FoundFiles found = findSimfiles(arguments, progress);
    if (found.simfiles.isEmpty() && found.problems.empty()) {
        printProblem({Severity::Warning, "no-simfiles", Text::tr("No simfile was found."), arguments.join(' ')});
    }
    auto unread = std::ssize(found.problems);
    const auto list = [&](const auto& print) {
        const auto take = [&](const QString& path, const FileStatistics& song) {
            unread += song.isRead ? 0 : 1;
            print(path, song);
        };
        forEachInParallel(found.simfiles, statisticsOfFile, take, progress);
        for (const Diagnostic& problem : found.problems) {
            print(problem.file, FileStatistics{.error = problem.message});
        }
    };
    if (options.isSet("json")) {
        Json json;
        json.object([&] { json.key("songs").array([&] { list(std::bind_front(writeSong, std::ref(json))); }); });
        json.endLine();
    } else {
        list(printSong);
    }
    if (unread > 0) {
        throw Failure("unreadable", Text::tr("%n of the files could not be read. The list says why.", nullptr,
                                             static_cast<int>(unread)));
    }
}

} // namespace

Command chartStatsCommand()
{
    return {"chart",
            "stats",
            Text::tr("Prints the counts, stream breakdown and GrooveStats hash of each chart in files or folders."),
            {"PATH..."},
            {{"json", Text::tr("Prints JSON.")}},
            "\"Songs/My Pack\" --json",
            stats};
}

} // namespace footwork
