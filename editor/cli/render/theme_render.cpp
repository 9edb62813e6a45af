#include "core/text/files.h"
#include "core/text/text.h"
#include "core/theme/commands/performer.h"
#include "core/theme/scene/makers.h"
#include "core/theme/scene/picking.h"
#include "editor/cli/render/render.h"
#include "editor/cli/theme_options.h"
#include "preview/film.h"
#include "preview/renderer.h"
#include "preview/theme/scene_art.h"

#include <QDir>
#include <QRegularExpression>

namespace footwork {
namespace {

using namespace theme;

QColor chosenBackground(const QCommandLineParser& options)
{
    const auto digits = QRegularExpression("^#?([0-9A-Fa-f]{6})$").match(options.value("background"));
    if (!digits.hasMatch()) {
        throw Failure(usageCode, Text::tr("--background must be six hexadecimal digits, such as 406080."));
    }
    return QColor::fromRgb(digits.captured(1).toUInt(nullptr, 16));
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

/// Empty for a single frame, and for a movie that runs to the end.
std::optional<Seconds> chosenEnd(const QCommandLineParser& options)
{
    const std::vector<double> times = numbersOf("to", options);
    if (times.size() > 1 || (!times.empty() && (times.front() < 0 || times.front() > 3600))) {
        throw Failure(usageCode, Text::tr("--to must be one time, from 0 to 3600."));
    }
    return times.empty() ? std::nullopt : std::optional(Seconds(times.front()));
}

/// Calls `draw(list, time)` for each frame, in order. `whole` is the time that there is to show.
template <class Draw>
void writeFrames(const QCommandLineParser& options, QSizeF screen, Range<Seconds> whole, Draw draw)
{
    Renderer renderer;
    const auto frameAt = [&](Seconds time) {
        DrawList list{chosenBackground(options)};
        draw(list, time);
        return renderer.render(list, screen, chosenSize(options));
    };
    const QString path = options.value("out");
    if (!options.isSet("to") && !Film::isMovie(path)) {
        writePng(frameAt(whole.begin), path);
        return;
    }
    Film film(path, chosenSize(options), {whole.begin, chosenEnd(options).value_or(std::max(whole.begin, whole.end))},
              options.isSet("fps") ? std::optional(options.value("fps").toInt()) : std::nullopt);
    while (const std::optional<Seconds> time = film.nextTime()) {
        film.add(frameAt(*time));
    }
}

/// Whether the metrics or any script of the scene so much as name it. Scripts can make commands in many ways.
bool mentionsCommand(const Scene& scene, const Theme* theme, const std::string& group, const std::string& command)
{
    const QString key = QString::fromStdString(command + "Command");
    const auto isIn = [&](std::string_view text) { return QString::fromUtf8(text).contains(key, Qt::CaseInsensitive); };
    const auto isInFile = [&](const QString& file) {
        const QFileInfo info(file);
        return info.isFile() && QStringList{"lua", "ini", "xml"}.contains(info.suffix().toLower()) &&
               isIn(readFile(file));
    };
    return command == "On" || (theme && std::ranges::any_of(theme->namesIn(group), isIn)) ||
           std::ranges::any_of(scene.files, isInFile);
}

void renderScene(const QString& path, Seconds time, const QCommandLineParser& options)
{
    if (!QFileInfo::exists(path)) {
        throw Failure(usageCode, Text::tr("There is no file or folder “%1”. Actor commands need --image.").arg(path));
    }
    const QSize size = chosenSize(options);

    Production production = chosenProduction(path, size, options);
    const auto pictures = std::make_shared<PictureCache>();
    production.assets = pictures;
    production.duration = chosenEnd(options).value_or(time);
    const std::string group = options.value("screen").toStdString();
    if (options.isSet("screen") && production.theme->namesIn(group).empty()) {
        throw Failure("no-group", Text::tr("The theme has no group “%1”.").arg(options.value("screen")), path);
    }
    const SceneArt art(options.isSet("screen") ? screenScene(production, group) : fileScene(production, path),
                       *pictures);
    SceneStyle style;
    if (options.isSet("screen")) {
        style.faint = guessedActors(art.scene());
        style.hidden = unplacedActors(art.scene(), *production.theme);
    }
    writeFrames(options, production.screen, {time, art.scene().length},
                [&](DrawList& list, Seconds now) { art.draw(list, now, style); });

    for (const std::string& command : production.commands) {
        if (!mentionsCommand(art.scene(), production.theme.get(), group, command)) {
            printProblem({Severity::Warning, "no-command",
                          Text::tr("No actor here has the command “%1”.").arg(QString::fromStdString(command)), path});
        }
    }
    const std::vector<Diagnostic>& problems = art.scene().problems;
    std::ranges::for_each(problems, printProblem);
    if (std::ranges::count(problems, Severity::Error, &Diagnostic::severity) > 0) {
        throw Failure("command-error", Text::tr("The picture was written, but the scene has errors."));
    }
}

} // namespace

void renderTheme(const QStringList& arguments, const QCommandLineParser& options)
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
    const std::string commands = arguments[0].toStdString();
    Stage stage = stageFor(commands, options);
    const SharedArt art = pictureArt(options.value("image"), stage.dialect);
    stage.actorSize = art->size();

    Performer performer(std::move(stage));
    performer.run({}, commands);
    // An effect has no end, so it is shown for a second.
    const Seconds length(performer.actor().timeLeft() > 0 ? performer.actor().timeLeft() : 1);
    Seconds reached;
    writeFrames(options, size, {Seconds(times.front()), length}, [&](DrawList& list, Seconds now) {
        performer.advance((now - std::exchange(reached, now)).value);
        art->draw(list, performer.actor().pose(), 1);
    });

    // As with `eval`, the result is there even when the engine complains.
    const auto error = std::ranges::find(performer.complaints(), Severity::Error, &Complaint::severity);
    if (error != performer.complaints().end()) {
        throw Failure("command-error", error->message);
    }
}

} // namespace footwork
