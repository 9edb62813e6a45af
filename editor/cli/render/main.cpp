// footwork-render: the commands of footwork-cli that draw.

#include "core/text/languages.h"
#include "core/text/text.h"
#include "editor/cli/chart_commands.h"
#include "editor/cli/demo_commands.h"
#include "editor/cli/render/render.h"
#include "editor/cli/theme_commands.h"
#include "preview/renderer.h"

#include <QGuiApplication>

namespace footwork {

QSize chosenSize(const QCommandLineParser& options)
{
    const QStringList sides = options.value("size").split('x');
    const QSize size(sides[0].toInt(), sides.value(1).toInt());
    if (sides.size() != 2 || size.isEmpty() || std::max(size.width(), size.height()) > largestPictureSide) {
        throw Failure(usageCode, Text::tr("--size must be WxH, each from 1 to %1.").arg(largestPictureSide));
    }
    return size;
}

} // namespace footwork

int main(int argc, char** argv)
{
    using namespace footwork;
    const QStringList words = wordsOf(QCoreApplication(argc, argv));
#ifndef Q_OS_WIN // There this platform has no fonts, and the usual one needs no display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    // It draws text. It gets no arguments, as it would take some of ours for its own.
    int ownCount = 1;
    const QGuiApplication application(ownCount, argv);
    useLanguage();
    std::vector<Command> commands = themeCommands(renderTheme);
    std::ranges::move(demoCommands(renderLevel), std::back_inserter(commands));
    commands.push_back(chartRenderCommand(renderChart));
    return runCommandLine(commands, words);
}
