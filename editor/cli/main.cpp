#include "core/text/text.h"
#include "editor/cli/command.h"

#include <QProcess>

namespace footwork {
namespace {

/// Runs a program that lies beside this one, so that only the commands that need its libraries load them.
int handOver(const QString& companion, int argc, char** argv)
{
    const QStringList words = wordsOf(argc, argv);
    const QCoreApplication application(argc, argv);
    const QString path = QCoreApplication::applicationDirPath() + '/' + companion;
    const int status = QProcess::execute(path, words);
    if (status < 0) {
        throw Failure("no-companion", Text::tr("The command needs this program, which is missing or crashed."), path);
    }
    return status;
}

} // namespace
} // namespace footwork

int main(int argc, char** argv)
{
    using namespace footwork;
    int companionStatus = 0;
    const auto render = [&](const auto&...) { companionStatus = handOver("footwork-render", argc, argv); };
    std::vector<Command> commands = chartCommands();
    std::ranges::move(themeCommands(render), std::back_inserter(commands));
    std::ranges::move(demoCommands(), std::back_inserter(commands));
    const int status = runCommandLine(commands, wordsOf(argc, argv));
    return status != 0 ? status : companionStatus;
}
