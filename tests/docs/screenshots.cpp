// Takes the manual's pictures, or pictures of everything in the window for checking its looks and translations.

#include "core/text/files.h"
#include "core/text/languages.h"
#include "tests/docs/camera.h"
#include "tests/docs/views.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QTest>

#include <cstdio>

namespace footwork {
namespace {

/// The application must be told of its screen before it is made, so the options are read without one.
void readOptions(QCommandLineParser& parser, const QStringList& words)
{
    parser.addOptions({{"views", "No pictures of panels, menus and dialogs."},
                       {"only", "Only the views whose whole names match, such as 'chart|demo-.*'.", "REGEX", ".*"},
                       {"language", "A language's code, such as ja.", "CODE", "en"},
                       {"light", "In the light scheme."},
                       {"scale", "Pixels to a point, such as 2.", "N", "1"}});
    parser.addPositionalArgument("FOLDER", "Where the pictures go.");
    parser.addHelpOption();
    parser.parse(words);
}

void useSmallestScreen(const QString& scale, const QString& configuration)
{
    const QSize pixels = smallestScreen * scale.toDouble();
    writeFile(configuration, QString(R"({"screens": [{"name": "small", "width": %1, "height": %2}]})")
                                 .arg(pixels.width())
                                 .arg(pixels.height())
                                 .toStdString());
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" + QFile::encodeName(configuration));
    qputenv("QT_SCALE_FACTOR", scale.toUtf8());
}

/// Qt's offscreen platform warns each time that a window is raised or resized.
void printUsefulMessage(QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& message)
{
    if (!message.startsWith("This plugin does not support")) {
        std::fprintf(stderr, "%s\n", qUtf8Printable(message));
    }
}

void shoot(const View& view, const QCommandLineParser& options, QSet<QString>& knownDialogs)
{
    TestWindow test;
    test.settings().set(settings::lightScheme, options.isSet("light"));
    test.window().setGeometry({{}, smallestScreen});
    view.arrange(test);
    settle(400);
    Camera camera(test, options.positionalArguments().front(), view.name);
    camera.shoot();
    if (view.isToured && !options.isSet("views")) {
        camera.shootMenus();
        camera.shootPanels();
        camera.shootDialogs(knownDialogs);
    }
}

void shootAll(const QCommandLineParser& options)
{
    QDir().mkpath(options.positionalArguments().front());
    const QRegularExpression wanted(QRegularExpression::anchoredPattern(options.value("only")));
    QSet<QString> knownDialogs;
    for (const View& view : views()) {
        if (wanted.match(view.name).hasMatch()) {
            shoot(view, options, knownDialogs);
        }
    }
}

} // namespace
} // namespace footwork

int main(int argc, char** argv)
{
    using namespace footwork;
    qInstallMessageHandler(printUsefulMessage);
    try {
        const QStringList words(argv, argv + argc);
        QCommandLineParser options;
        readOptions(options, words);
        const QTemporaryDir folder;
        useSmallestScreen(options.value("scale"), folder.filePath("screen.json"));
        const QApplication application(argc, argv);
        options.process(application);
        if (options.positionalArguments().size() != 1) {
            options.showHelp(2);
        }
        useLanguage(options.value("language"));
        shootAll(options);
        return 0;
    } catch (const Failure& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
        return 1;
    }
}
