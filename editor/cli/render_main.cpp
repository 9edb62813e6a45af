// footwork-render: the commands of footwork-cli that draw.

#include "core/chart/analysis/pad.h"
#include "core/text/files.h"
#include "core/text/text.h"
#include "core/theme/commands/performer.h"
#include "core/theme/scene/makers.h"
#include "editor/cli/chart_render.h"
#include "editor/cli/command.h"
#include "editor/cli/demo_commands.h"
#include "editor/cli/theme_options.h"
#include "preview/chart/chart_pictures.h"
#include "preview/demo/colours.h"
#include "preview/demo/level_scene.h"
#include "preview/renderer.h"
#include "preview/theme/scene_art.h"

#include <QBuffer>
#include <QDir>
#include <QGuiApplication>
#include <QRegularExpression>

namespace footwork {
namespace {

using namespace theme;

/// Text can be drawn while one lives, with no display.
class Fonts {
public:
    Fonts()
    {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        m_application.emplace(m_argumentCount, nullptr);
    }

private:
    int m_argumentCount = 0;
    std::optional<QGuiApplication> m_application;
};

QSize chosenSize(const QCommandLineParser& options)
{
    const QStringList sides = options.value("size").split('x');
    const QSize size(sides[0].toInt(), sides.value(1).toInt());
    if (sides.size() != 2 || size.isEmpty() || std::max(size.width(), size.height()) > largestPictureSide) {
        throw Failure(usageCode, Text::tr("--size must be WxH, each from 1 to %1.").arg(largestPictureSide));
    }
    return size;
}

QColor chosenBackground(const QCommandLineParser& options)
{
    const auto digits = QRegularExpression("^#?([0-9A-Fa-f]{6})$").match(options.value("background"));
    if (!digits.hasMatch()) {
        throw Failure(usageCode, Text::tr("--background must be six hexadecimal digits, such as 406080."));
    }
    return QColor::fromRgb(digits.captured(1).toUInt(nullptr, 16));
}

void writePng(const QImage& picture, const QString& path)
{
    QBuffer png;
    if (!picture.save(&png, "PNG")) {
        throw Failure("unwritable", Text::tr("The picture cannot be encoded."), path);
    }
    writeFile(path, png.data().toStdString());
}

bool isLuaActor(const QString& path)
{
    return path.endsWith(".lua", Qt::CaseInsensitive) || !QDir(path).entryList({"default.lua"}).isEmpty();
}

Production chosenProduction(const QString& path, QSize pixels, const QCommandLineParser& options)
{
    const std::optional<Dialect> dialect = chosenDialect(options);
    Production production{options.isSet("screen")
                              ? std::make_shared<const Theme>(loadMetrics(metricsPathOf(path), dialect))
                              : themeAround(path, dialect)};
    // With no theme to tell, a BGAnimation.ini is most likely 3.9's.
    production.dialect = dialect.value_or(isLuaActor(path) ? Dialect::Sm5 : Dialect::Sm39);
    const Theme none(std::make_shared<MetricsFile>("", production.dialect));
    production.screen = screenSize(production.theme ? *production.theme : none, 1.0 * pixels.width() / pixels.height());
    production.commands.clear();
    for (const QString& command : options.value("play").split(',', Qt::SkipEmptyParts)) {
        production.commands.push_back(command.trimmed().toStdString());
    }
    if (options.value("players") != "1" && options.value("players") != "2") {
        throw Failure(usageCode, Text::tr("--players must be 1 or 2."));
    }
    if (options.value("players") == "2") {
        production.game.players[1].hasJoined = true;
        production.game.style = "versus";
    }
    return production;
}

void renderScene(const QString& path, Seconds time, const QCommandLineParser& options)
{
    if (!QFileInfo::exists(path)) {
        throw Failure(usageCode, Text::tr("There is no file or folder “%1”. Actor commands need --image.").arg(path));
    }
    const QSize size = chosenSize(options);
    DrawList list{chosenBackground(options)};
    const Fonts fonts; // for labelled boxes

    Production production = chosenProduction(path, size, options);
    const auto pictures = std::make_shared<PictureCache>();
    production.assets = pictures;
    production.duration = time;
    const std::string group = options.value("screen").toStdString();
    if (options.isSet("screen") && production.theme->namesIn(group).empty()) {
        throw Failure("no-group", Text::tr("The theme has no group “%1”.").arg(options.value("screen")), path);
    }
    const SceneArt art(options.isSet("screen") ? screenScene(production, group) : fileScene(production, path),
                       *pictures);
    art.draw(list, time);
    writePng(Renderer().render(list, production.screen, size), options.value("out"));

    const std::vector<Diagnostic>& problems = art.scene().problems;
    std::ranges::for_each(problems, printProblem);
    if (std::ranges::count(problems, Severity::Error, &Diagnostic::severity) > 0) {
        throw Failure("command-error", Text::tr("The frame was written, but the scene has errors."));
    }
}

void renderActor(const QStringList& arguments, const QCommandLineParser& options)
{
    const std::vector<double> times = chosenTimes(options);
    if (times.size() != 1) {
        throw Failure(usageCode, Text::tr("--at must be one time."));
    }
    if (!options.isSet("out")) {
        throw Failure(usageCode, Text::tr("The command needs --out."));
    }
    if (!options.isSet("image")) {
        renderScene(arguments[0], Seconds(times.front()), options);
        return;
    }
    const QSize size = chosenSize(options);
    DrawList list{chosenBackground(options)};
    const std::string commands = arguments[0].toStdString();
    Stage stage = stageFor(commands, options);
    const SharedArt art = pictureArt(options.value("image"), stage.dialect);
    stage.actorSize = art->size();

    Performer performer(std::move(stage));
    performer.run({}, commands);
    performer.advance(times.front());
    art->draw(list, performer.actor().pose(), 1);
    writePng(Renderer().render(list, size, size), options.value("out"));

    // As with `eval`, the result is there even when the engine complains.
    const auto error = std::ranges::find(performer.complaints(), Severity::Error, &Complaint::severity);
    if (error != performer.complaints().end()) {
        throw Failure("command-error", error->message);
    }
}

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
    const Fonts fonts;
    writePng(isGraph ? drawDensityPicture(song, chart, chosenSize(options))
                     : drawChartSheet(song, chart, chosenRows(song.notesOf(chart), options), options.isSet("feet")),
             options.value("out"));
}

void renderLevel(const QStringList& arguments, const QCommandLineParser& options)
{
    bool isNumber = false;
    const int frame = options.value("frame").toInt(&isNumber);
    if (!isNumber || frame < 0) {
        throw Failure(usageCode, Text::tr("--frame must be a whole number from 0."));
    }
    if (!options.isSet("out")) {
        throw Failure(usageCode, Text::tr("The command needs --out."));
    }
    const QSize size = chosenSize(options);
    const auto [level, inputs] = chosenLevel(arguments[0], options);
    demo::Sketch sketch;
    sketch.begin(demo::colours::air, demo::cameraOn(size, {}, 1), 1);
    drawScene(sketch, demo::Terrain(level.tiles), demo::Run(level, inputs), {.time = static_cast<double>(frame)});
    writePng(Renderer().render(sketch.finish(), size, size), options.value("out"));
}

} // namespace
} // namespace footwork

int main(int argc, char** argv)
{
    using namespace footwork;
    std::vector<Command> commands = themeCommands(renderActor);
    std::ranges::move(demoCommands(renderLevel), std::back_inserter(commands));
    commands.push_back(chartRenderCommand(renderChart));
    return runCommandLine(commands, wordsOf(argc, argv));
}
