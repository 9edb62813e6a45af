#include "core/chart/diff/song_diff.h"
#include "core/chart/formats/song_file.h"
#include "editor/cli/chart_commands.h"
#include "editor/cli/json.h"

namespace footwork {
namespace {

Song load(const QString& path)
{
    Reading reading = loadSong(path);
    for (const Diagnostic& problem : reading.problems) {
        if (problem.severity == Severity::Error) {
            printProblem(problem);
        }
    }
    return std::move(reading.song);
}

/// As `dump` counts.
void printChartNumber(Json& json, std::string_view key, const Song& song, ChartIndex chart)
{
    const std::vector<std::size_t> playable = song.playableCharts();
    if (const auto found = std::ranges::find(playable, chart); found != playable.end()) {
        json.key(key).number(static_cast<double>(found - playable.begin()));
    }
}

void printDifference(Json& json, const Difference& difference)
{
    json.key("kind").text(nameOf(difference.kind));
    json.key("message").string(difference.message);
    json.key("count").number(static_cast<double>(difference.count));
    if (difference.rows) {
        json.key("beat").number(toBeat(difference.rows->begin).value);
        json.key("last_beat").number(toBeat(difference.rows->end - Row(1)).value);
        json.key("bar").number(difference.bars.begin);
        json.key("last_bar").number(difference.bars.end - 1);
    }
    if (difference.shift) {
        json.key("seconds").number(difference.shift->value);
    }
}

void printJson(const std::vector<PartDiff>& parts, const Song& before, const Song& after)
{
    Json json;
    const auto printPart = [&](const PartDiff& part) {
        for (const Difference& difference : part.differences) {
            json.object([&] {
                json.key("part").string(part.name);
                printChartNumber(json, "chart_a", before, part.before);
                printChartNumber(json, "chart_b", after, part.after);
                printDifference(json, difference);
            });
        }
    };
    json.object([&] { json.key("differences").array([&] { std::ranges::for_each(parts, printPart); }); });
    json.endLine();
}

void diff(const QStringList& arguments, const QCommandLineParser& options)
{
    const Song before = load(arguments[0]);
    const Song after = load(arguments[1]);
    const std::vector<PartDiff> parts = diffSongs(before, after);
    if (options.isSet("json")) {
        printJson(parts, before, after);
        return;
    }
    QString text = parts.empty() ? Text::tr("No differences.") + '\n' : QString();
    for (const PartDiff& part : parts) {
        text += part.name + '\n';
        for (const Difference& difference : part.differences) {
            text += "  " + difference.message + '\n';
        }
    }
    printResult(text.toStdString());
}

} // namespace

Command chartDiffCommand()
{
    return {"chart",
            "diff",
            Text::tr("Says what changed from simfile A to B, in musical terms."),
            {"A", "B"},
            {{"json", Text::tr("Prints the differences as JSON.")}},
            "old/song.ssc song.ssc",
            diff};
}

} // namespace footwork
