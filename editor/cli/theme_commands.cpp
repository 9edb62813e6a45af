#include "core/text/encoding.h"
#include "core/text/files.h"
#include "core/text/text.h"
#include "core/theme/commands/performer.h"
#include "core/theme/commands/reference.h"
#include "core/theme/review.h"
#include "editor/cli/command.h"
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
    sample["blend"] =
        QString::fromUtf8(QByteArrayView(blends.words.at(static_cast<std::size_t>(pose.look.blend)))).toLower();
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

} // namespace

std::vector<Command> themeCommands(Command::Run render)
{
    const QCommandLineOption dialect("dialect", Text::tr("sm39, itg or sm5. Without it, it is detected."), "D");
    const QCommandLineOption at("at", Text::tr("The seconds at which to give the actor's state."), "A,B");
    const QCommandLineOption define("define", Text::tr("A named command, as NAME=COMMANDS. May be repeated."), "TEXT");
    return {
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
         Text::tr("Writes one frame as a PNG: of a screen, a BGAnimation, a Lua file, or actor commands on a picture."),
         {"WHAT"},
         {dialect,
          {"image", Text::tr("A sprite's picture; hints in its name apply. WHAT is then its commands."), "FILE"},
          {"screen", Text::tr("A group of metrics. WHAT is then the theme's folder."), "GROUP"},
          {"play", Text::tr("The commands that a scene plays in turn. Without it, On."), "A,B", "On"},
          {"players", Text::tr("How many have joined, 1 or 2. Without it, 1."), "N", "1"},
          {"out", Text::tr("The PNG to write or replace. Required."), "FILE"},
          {"at", Text::tr("The time of the frame in seconds. Without it, 0."), "T", "0"},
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
