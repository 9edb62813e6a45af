#include "core/heap.h"
#include "core/text/text.h"
#include "editor/shell/appearance.h"
#include "editor/shell/language_menu.h"
#include "editor/shell/main_window.h"
#include "editor/shell/mishap_notices.h"
#include "editor/workspaces.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QProcess>
#include <QStandardPaths>

int main(int argc, char** argv)
{
    using namespace footwork;
    reuseFreedMemory();
    const Application application(argc, argv);
    QApplication::setApplicationName("footwork");
    QApplication::setApplicationVersion(FOOTWORK_VERSION);

    Settings settings(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini");
    useChosenLanguage(settings);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("An editor of step charts, themes and N demos. Example: footwork song.ssc"));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument(
        "FILE",
        Text::tr("A simfile, a pack's folder, a theme's folder or metrics.ini, or audio to make a new song from."),
        "[FILE...]");
    parser.process(application);

    followAppearance(settings);
    const QString dataFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    MainWindow window(settings, dataFolder, makeWorkspaces(settings, dataFolder));
    showMishaps(application, window);
    for (const QString& path : parser.positionalArguments()) {
        survive([&] { window.open(path); });
    }
    survive([&] { window.resume(); });
    window.show();
    window.activateWindow(); // with no window manager nothing else does, and shortcuts would be dead
    const int status = QApplication::exec();
    if (wantsRestart(window)) {
        // By then the window and the settings have been destroyed, and so have stored all that they have.
        qAddPostRoutine([] { QProcess::startDetached(QCoreApplication::applicationFilePath(), {}); });
    }
    return status;
}
