// footwork-render: the commands of footwork-cli that need OpenGL.

#include "core/text/files.h"
#include "core/text/text.h"
#include "core/theme/commands/performer.h"
#include "editor/cli/command.h"
#include "editor/cli/demo_commands.h"
#include "editor/cli/theme_options.h"
#include "preview/demo/colours.h"
#include "preview/demo/level_scene.h"
#include "preview/renderer.h"
#include "preview/theme/actor_art.h"

#include <QBuffer>
#include <QRegularExpression>

namespace footwork {
namespace {

using namespace theme;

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

void renderActor(const QStringList& arguments, const QCommandLineParser& options)
{
    const std::vector<double> times = chosenTimes(options);
    if (times.size() != 1) {
        throw Failure(usageCode, Text::tr("--at must be one time."));
    }
    if (!options.isSet("image") || !options.isSet("out")) {
        throw Failure(usageCode, Text::tr("The command needs --image and --out."));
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
    return runCommandLine(commands, wordsOf(argc, argv));
}
