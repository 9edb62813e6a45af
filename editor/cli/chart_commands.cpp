#include "editor/cli/chart_commands.h"

#include "core/chart/edits/refusal.h"
#include "core/chart/edits/tag_edits.h"
#include "core/chart/formats/convert.h"
#include "core/chart/formats/foreign/osu_writer.h"
#include "core/chart/formats/song_file.h"
#include "core/chart/segment_kinds.h"
#include "core/text/files.h"
#include "core/text/text.h"
#include "editor/cli/chart_json.h"

namespace footwork {
namespace {

QCommandLineOption encodingOption()
{
    return {"encoding", Text::tr("Reads the text in this encoding, such as Shift_JIS."), "NAME"};
}

Song load(const QString& path, const QCommandLineParser& options)
{
    const bool hasEncoding = options.isSet("encoding");
    Reading reading =
        loadSong(path, hasEncoding ? std::optional(Encoding(options.value("encoding").toUtf8())) : std::nullopt);
    std::ranges::for_each(reading.problems, printProblem);
    return std::move(reading.song);
}

/// `--chart` counts the charts that `dump` lists.
ChartIndex chosenChart(const Song& song, const QCommandLineParser& options)
{
    if (!options.isSet("chart")) {
        return std::nullopt;
    }
    const std::vector<std::size_t> playable = song.playableCharts();
    bool isNumber = false;
    const uint number = options.value("chart").toUInt(&isNumber);
    if (!isNumber || number >= playable.size()) {
        throw Failure(usageCode, Text::tr("There is no chart “%1”: the song has %2, counted from 0.")
                                     .arg(options.value("chart"), QString::number(playable.size())));
    }
    return playable[number];
}

void dump(const QStringList& arguments, const QCommandLineParser& options)
{
    printSongJson(load(arguments[0], options));
}

void timing(const QStringList& arguments, const QCommandLineParser& options)
{
    const Song song = load(arguments[0], options);
    printTimingJson(song.gameTimingOf(chosenChart(song, options)), numbersOf("beats", options),
                    numbersOf("seconds", options));
}

void convertToOsu(const Song& song, const QString& output, const QCommandLineParser& options)
{
    const std::vector<std::size_t> playable = song.playableCharts();
    if (playable.empty()) {
        throw Failure("no-chart", Text::tr("The song has no chart to export."), output);
    }
    OsuExport file = exportOsu(song, chosenChart(song, options).value_or(playable.front()));
    writeFile(output, file.text);
    if (playable.size() > 1 && !options.isSet("chart")) {
        file.losses += Text::tr("An .osu holds one chart, and this is the first of %1. Choose another with --chart.")
                           .arg(playable.size());
    }
    for (const QString& loss : file.losses) {
        printProblem({Severity::Warning, "conversion-loss", loss, output});
    }
    printProblem({Severity::Note, "notes-moved", describeMove(file.largestMove), output});
}

void convert(const QStringList& arguments, const QCommandLineParser& options)
{
    const QString& output = arguments[1];
    if (output.endsWith(".osu", Qt::CaseInsensitive)) {
        convertToOsu(load(arguments[0], options), output, options);
        return;
    }
    if (options.isSet("chart")) {
        throw Failure(usageCode, Text::tr("--chart is for an .osu. An .sm or .ssc takes all charts."), output);
    }
    const std::optional<Format> format = formatOfPath(output);
    if (!format) {
        throw Failure(usageCode, Text::tr("Footwork writes simfiles whose names end in .sm, .ssc or .osu."), output);
    }
    const Conversion conversion = convertSong(load(arguments[0], options), *format);
    saveSong(conversion.song, output);
    for (const QString& loss : conversion.losses) {
        printProblem({Severity::Warning, "conversion-loss", loss, output});
    }
}

bool isTimingTag(const QString& typed)
{
    const std::string name = typed.toUpper().remove('#').toStdString();
    const std::optional<SegmentKind> kind = kindOfTag(name);
    return name == "OFFSET" || (kind && isTiming(*kind));
}

void set(const QStringList& arguments, const QCommandLineParser& options)
{
    const QString& path = arguments[0];
    const QString advice = Text::tr("Convert the song first: footwork-cli chart convert IN OUT.ssc");
    Song song = load(path, options);
    if (!formatOfPath(path)) {
        throw Failure(needsSscCode, Text::tr("Footwork changes only .sm and .ssc files in place.") + ' ' + advice,
                      path);
    }
    Transaction edit(song);
    try {
        setTag(edit, chosenChart(song, options), arguments[1], arguments[2]);
    } catch (const Failure& failure) {
        const Diagnostic& cause = failure.diagnostic();
        const bool canConvert = cause.code == needsSscCode && song.format() == Format::Sm;
        throw Failure(cause.code, canConvert ? cause.message + ' ' + advice : cause.message, path);
    }
    if (!edit.isEmpty()) {
        saveSong(song, path);
    }
    const auto ownTimings =
        std::ranges::count_if(song.playableCharts(), [&](std::size_t index) { return song.hasOwnTiming(index); });
    if (!options.isSet("chart") && ownTimings > 0 && isTimingTag(arguments[1])) {
        printProblem(
            {Severity::Warning, "own-timing-kept",
             Text::tr("%n chart(s) kept their own timing. Set it with --chart.", nullptr, static_cast<int>(ownTimings)),
             path});
    }
    if (const std::optional<Diagnostic> warning = checkIsLoadedByGame(path)) {
        printProblem(*warning);
    }
}

} // namespace

std::pair<Song, std::size_t> loadChosenChart(const QString& path, const QCommandLineParser& options)
{
    Song song = load(path, options);
    if (song.playableCharts().empty()) {
        throw Failure("no-charts", Text::tr("The song has no chart that the game can play."), path);
    }
    const std::size_t chart = chosenChart(song, options).value_or(song.playableCharts().front());
    return {std::move(song), chart};
}

Command chartRenderCommand(Command::Run render)
{
    return {"chart",
            "render",
            Text::tr("Draws a chart, or its density graph, to a PNG."),
            {"FILE"},
            {{"out", Text::tr("The picture to write."), "PNG"},
             {"chart", Text::tr("A chart, from 0 as “dump” lists them. Without it, the first."), "N"},
             {"beats", Text::tr("Draws only the measures from one beat up to another."), "A,B"},
             {"feet", Text::tr("Marks the feet, in dance single and double.")},
             {"graph", Text::tr("Draws the density graph in place of the notes.")},
             {"size", Text::tr("The graph’s size in pixels; 1200x300 if left out."), "WxH", "1200x300"},
             encodingOption()},
            "song.ssc --chart 1 --feet --out chart.png",
            std::move(render)};
}

std::vector<Command> chartCommands()
{
    const QCommandLineOption encoding = encodingOption();
    const QCommandLineOption chart("chart", Text::tr("A chart, from 0 as “dump” lists them. Without it, the song."),
                                   "N");
    const QCommandLineOption beats("beats", Text::tr("Beats to give the time and position of."), "A,B");
    const QCommandLineOption seconds("seconds", Text::tr("Times to give the beat, position, speed and BPM at."), "X,Y");
    return {
        {"chart",
         "dump",
         Text::tr("Prints a simfile as JSON, as the game would play it."),
         {"FILE"},
         {encoding},
         "song.ssc",
         dump},
        {"chart",
         "timing",
         Text::tr("Converts between beats and seconds."),
         {"FILE"},
         {chart, beats, seconds, encoding},
         "song.ssc --chart 0 --beats 0,16.5 --seconds 30",
         timing},
        chartStatsCommand(),
        {"chart",
         "convert",
         Text::tr("Writes a simfile as .sm, .ssc or .osu, replacing OUT, and says what is lost."),
         {"IN", "OUT"},
         {QCommandLineOption("chart", Text::tr("The chart for an .osu, from 0 as “dump” lists them."), "N"), encoding},
         "song.sm song.ssc",
         convert},
        {"chart",
         "set",
         Text::tr("Changes one tag in place. The rest stays, except that the notes follow a new STEPSTYPE."),
         {"FILE", "TAG", "VALUE"},
         {chart, encoding},
         "song.ssc METER 12 --chart 0",
         set},
    };
}

} // namespace footwork
