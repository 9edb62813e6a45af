#include "core/heap.h"
#include "core/text/languages.h"
#include "core/text/text.h"
#include "editor/cli/all_commands.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace footwork {
namespace {

/// It lies in a folder of its own once installed, and beside this program in the build folder.
QString pathOf(const QString& companion)
{
    const QDir here(QCoreApplication::applicationDirPath());
    const QString installed = QDir::cleanPath(here.filePath(FOOTWORK_COMPANIONS));
    const QString path = QStandardPaths::findExecutable(companion, {installed, here.path()});
    return path.isEmpty() ? QDir(installed).filePath(companion) : path;
}

/// Runs another program, so that only the commands that need its libraries load them.
int handOver(const QString& companion, const QStringList& words)
{
    const QString path = pathOf(companion);
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    process.start(path, words);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit) {
        throw Failure("no-companion", Text::tr("The command needs this program, which is missing or crashed."), path);
    }
    return process.exitCode();
}

} // namespace
} // namespace footwork

int main(int argc, char** argv)
{
    using namespace footwork;
    reuseFreedMemory();
    const QCoreApplication application(argc, argv);
    const QStringList words = wordsOf(application);
    useLanguage();
    int companionStatus = 0;
    const auto render = [&](const auto&...) { companionStatus = handOver("footwork-render", words); };
    const auto listen = [&](const auto&...) { companionStatus = handOver("footwork-audio", words); };
    const int status = runCommandLine(allCommands(render, listen), words);
    return status != 0 ? status : companionStatus;
}
