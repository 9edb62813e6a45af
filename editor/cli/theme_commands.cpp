#include "editor/cli/theme_commands.h"

#include "core/text/encoding.h"
#include "core/text/files.h"
#include "core/text/shown.h"
#include "core/text/text.h"
#include "core/theme/checks/folder_checks.h"
#include "core/theme/commands/performer.h"
#include "core/theme/commands/reference.h"
#include "core/theme/commands/translation.h"
#include "core/theme/edits/position_merging.h"
#include "core/theme/review.h"
#include "editor/cli/check_report.h"
#include "editor/cli/theme_options.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace footwork {
namespace {

using namespace theme;

QJsonValue json(double number)
{
    return number;
}

template <class T, std::size_t N>
QJsonValue json(const std::array<T, N>& items)
{
    QJsonArray array;
    for (const T& item : items) {
        array.append(json(item));
    }
    return array;
}

QJsonObject stateJson(const TweenState& state)
{
    return {{"x", state.position[0]},   {"y", state.position[1]},           {"z", state.position[2]},
            {"zoom", json(state.zoom)}, {"rotation", json(state.rotation)}, {"diffuse", json(state.diffuse)},
            {"glow", json(state.glow)}};
}

QJsonObject sampleJson(double time, const Actor& actor)
{
    const Pose pose = actor.pose();
    const auto corners = pose.corners();
    QJsonObject drawn = stateJson(pose.state);
    drawn["corners"] = corners ? json(*corners) : QJsonValue();
    const Parameter& blends = findCommand("blend", Dialect::Sm5)->parameters.front();
    QJsonObject sample = stateJson(actor.queue.current());
    sample["t"] = time;
    sample["crop"] = json(pose.state.crop);
    sample["fade"] = json(pose.state.fade);
    sample["visible"] = pose.look.isVisible;
    sample["blend"] = shown(blends.words.at(static_cast<std::size_t>(pose.look.blend))).toLower();
    sample["shadow"] = QJsonArray{pose.look.shadow.x(), pose.look.shadow.y()};
    sample["drawn"] = drawn;
    return sample;
}

void eval(const QStringList& arguments, const QCommandLineParser& options)
{
    const std::vector<double> times = chosenTimes(options);
    const std::string commands = arguments[0].toStdString();
    Performer performer(stageFor(commands, options));
    performer.run({}, commands);
    const double duration = performer.actor().timeLeft();

    std::map<double, QJsonObject> byTime;
    double now = 0;
    for (const double time : std::set(times.begin(), times.end())) {
        performer.advance(time - std::exchange(now, time));
        byTime[time] = sampleJson(time, performer.actor());
    }
    QJsonArray samples;
    for (const double time : times) {
        samples.append(byTime[time]);
    }
    QJsonArray errors;
    QJsonArray advice;
    for (const Complaint& complaint : performer.complaints()) {
        (complaint.severity == Severity::Error ? errors : advice).append(complaint.message);
    }
    const QJsonObject result{{"duration", duration}, {"errors", errors}, {"advice", advice}, {"samples", samples}};
    printResult(QJsonDocument(result).toJson(QJsonDocument::Compact).toStdString() + '\n');
    if (!errors.isEmpty()) {
        throw Failure("command-error", errors.first().toString());
    }
}

/// Takes a theme's folder or its file.
std::shared_ptr<const MetricsFile> load(const QString& path, const QCommandLineParser& options)
{
    return loadMetrics(metricsPathOf(path), chosenDialect(options));
}

/// An argument in the bytes that the file would have for it.
std::string bytesOf(const QString& text, const MetricsFile& file)
{
    const bool isAscii = std::ranges::all_of(text, [](QChar c) { return c.unicode() < 0x80; });
    return isAscii ? text.toStdString() : Encoding::of(file.text()).encode(text);
}

void get(const QStringList& arguments, const QCommandLineParser& options)
{
    const Theme theme(load(arguments[0], options));
    for (const Layer& layer : theme.layers()) {
        std::ranges::for_each(layer.problems, printProblem);
    }
    const std::string group = bytesOf(arguments[1], theme.file());
    const std::string name = bytesOf(arguments[2], theme.file());
    const auto value = theme.value(group, name);
    if (!value) {
        throw Failure("no-metric", explainMissingMetric(theme, group, name), arguments[0]);
    }
    printResult(std::string(*value) + '\n');
}

void set(const QStringList& arguments, const QCommandLineParser& options)
{
    const auto file = load(arguments[0], options);
    if (const auto change = settingMetric(*file, bytesOf(arguments[1], *file), bytesOf(arguments[2], *file),
                                          bytesOf(arguments[3], *file))) {
        writeFile(file->path(), applySplices(file->text(), {*change}));
    }
}

void check(const QStringList& arguments, const QCommandLineParser& options)
{
    std::vector<Diagnostic> problems;
    try {
        const Theme theme(load(arguments[0], options));
        problems = digestOf(Reviewer().review(theme), folderProblems(theme, {}));
    } catch (const Failure& failure) {
        if (failure.diagnostic().code == usageCode) {
            throw;
        }
        problems = {failure.diagnostic()};
    }
    printCheckReport(problems, options.isSet("json"));
}

void merge(const QStringList& arguments, const QCommandLineParser& options)
{
    const Theme theme(load(arguments[0], options));
    const MetricsFile& file = theme.file();
    const PositionMerging merging = mergePositions(theme);
    for (const QString& reason : merging.skipped) {
        printProblem({Severity::Note, "left-alone", reason, file.path()});
    }
    printResult(describeSplices(file, merging.splices));
    if (options.isSet("write") && !merging.splices.empty()) {
        writeFile(file.path(), applySplices(file.text(), merging.splices));
    }
}

void rewrite(const QStringList& arguments, const QCommandLineParser& options)
{
    const std::optional<Dialect> from = dialectWithId(options.value("from"));
    const std::optional<Dialect> to = dialectWithId(options.value("to"));
    if (!from || !to) {
        throw Failure(usageCode, Text::tr("--from and --to must each be sm39, itg or sm5."));
    }
    const Translation translation = translateCommands(arguments[0].toStdString(), *from, *to);
    for (const QString& loss : translation.losses) {
        printProblem({Severity::Warning, "not-carried-over", loss});
    }
    printResult(translation.text + '\n');
}

} // namespace

std::vector<Command> themeCommands(Command::Run render)
{
    const QCommandLineOption dialect("dialect", Text::tr("sm39, itg or sm5. Without it, it is detected."), "D");
    const QCommandLineOption at("at", Text::tr("The seconds at which to give the actor's state."), "A,B");
    const QCommandLineOption define("define", Text::tr("A named command, as NAME=COMMANDS. May be repeated."), "TEXT");
    return {
        {"theme",
         "check",
         Text::tr("Lists the faults of a theme's metrics, redirects and scripts."),
         {"THEME_DIR"},
         {dialect, {"json", Text::tr("Print JSON.")}},
         "Themes/default",
         check},
        {"theme",
         "merge",
         Text::tr("Shows how each X and Y would move into its element's OnCommand."),
         {"THEME_DIR"},
         {dialect, {"write", Text::tr("Make the change too.")}},
         "Themes/default",
         merge},
        {"theme",
         "rewrite",
         Text::tr("Rewrites actor commands for another game, and says what is lost."),
         {"COMMANDS"},
         {{"from", Text::tr("The dialect that they are in. Required."), "D"},
          {"to", Text::tr("The dialect that is wanted. Required."), "D"}},
         "--from sm39 --to sm5 'hidden,0;horizalign,left'",
         rewrite},
        {"theme",
         "eval",
         Text::tr("Runs actor commands on a 64×32 sprite, and prints its states as JSON."),
         {"COMMANDS"},
         {dialect, at, define},
         "--dialect sm5 --at 0,0.5 'linear,1;x,100'",
         eval},
        {"theme",
         "get",
         Text::tr("Prints the value of a metric, after all fallbacks."),
         {"THEME_DIR", "GROUP", "NAME"},
         {dialect},
         "Themes/default ScreenTitleMenu LogoOnCommand",
         get},
        {"theme",
         "set",
         Text::tr("Changes or adds one metric in place, and no other byte."),
         {"METRICS_FILE", "GROUP", "NAME", "VALUE"},
         {dialect},
         "metrics.ini ScreenTitleMenu LogoX 320",
         set},
        {"theme",
         "render",
         Text::tr("Draws a screen, a BGAnimation, a Lua file, or commands on a picture, as PNG, GIF or video."),
         {"WHAT"},
         {dialect,
          {"image", Text::tr("A sprite's picture; hints in its name apply. WHAT is then its commands."), "FILE"},
          {"screen", Text::tr("A group of metrics. WHAT is then the theme's folder."), "GROUP"},
          {"play", Text::tr("The commands that a scene plays in turn. Without it, On."), "A,B", "On"},
          {"players", Text::tr("How many have joined, 1 or 2. Without it, 1."), "N", "1"},
          {"out", Text::tr("The .png, .gif, .mp4 or .webm to write or replace. Required."), "FILE"},
          {"at", Text::tr("The time of the first frame in seconds. Without it, 0."), "T", "0"},
          {"to", Text::tr("The time of the last; PNGs are then numbered. Without it, a movie runs to the end."), "T"},
          {"fps", Text::tr("Frames a second. Without it, 60, or 50 for a GIF."), "N"},
          {"size", Text::tr("In pixels. A scene fills it; a sprite has a pixel to a unit. Without it, 640x480."), "WxH",
           "640x480"},
          {"background", Text::tr("The colour behind it all. Without it, black."), "RGB", "000000"},
          define},
         "--screen ScreenTitleMenu --at 0.5 --out frame.png Themes/default",
         std::move(render)},
        {"theme",
         "commands",
         Text::tr("Prints the reference of actor commands, as Markdown."),
         {},
         {},
         "> actor-commands.md",
         [](const QStringList&, const QCommandLineParser&) { printResult(commandReference().toStdString()); }},
    };
}

} // namespace footwork
