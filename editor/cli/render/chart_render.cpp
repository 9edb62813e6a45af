#include "core/chart/analysis/pad.h"
#include "core/text/text.h"
#include "editor/cli/chart_commands.h"
#include "editor/cli/render/render.h"
#include "preview/chart/chart_pictures.h"
#include "preview/film.h"

namespace footwork {
namespace {

Range<Row> chosenRows(const NoteGrid& notes, const QCommandLineParser& options)
{
    if (!options.isSet("beats")) {
        return extentOf(notes);
    }
    const std::vector<double> beats = numbersOf("beats", options);
    if (beats.size() != 2 || beats[0] >= beats[1]) {
        throw Failure(usageCode, Text::tr("--beats must be two beats, the earlier first."));
    }
    return {toRow(Beat(beats[0])), toRow(Beat(beats[1]))};
}

} // namespace

void renderChart(const QStringList& arguments, const QCommandLineParser& options)
{
    if (!options.value("out").endsWith(".png", Qt::CaseInsensitive)) {
        throw Failure(usageCode, Text::tr("The command needs --out, with a name that ends in .png."));
    }
    const bool isGraph = options.isSet("graph");
    if (isGraph ? options.isSet("feet") || options.isSet("beats") : options.isSet("size")) {
        throw Failure(usageCode, Text::tr("--size goes with --graph, and --beats and --feet go without it."));
    }
    const auto [song, chart] = loadChosenChart(arguments[0], options);
    if (options.isSet("feet") && !feet::isOnDancePad(song.charts[chart].type)) {
        throw Failure(usageCode, Text::tr("--feet needs a dance single or double chart."));
    }
    writePng(isGraph ? drawDensityPicture(song, chart, chosenSize(options))
                     : drawChartSheet(song, chart, chosenRows(song.notesOf(chart), options), options.isSet("feet")),
             options.value("out"));
}

} // namespace footwork
