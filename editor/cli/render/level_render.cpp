#include "core/text/text.h"
#include "editor/cli/demo_commands.h"
#include "editor/cli/render/render.h"
#include "preview/demo/colours.h"
#include "preview/demo/level_scene.h"
#include "preview/film.h"
#include "preview/renderer.h"

namespace footwork {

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
    drawScene(sketch, demo::Solids(level.tiles), demo::Run(level, inputs), {.time = static_cast<double>(frame)});
    writePng(Renderer().render(sketch.finish(), size, size), options.value("out"));
}

} // namespace footwork
