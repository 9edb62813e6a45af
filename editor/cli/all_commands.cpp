#include "editor/cli/all_commands.h"

#include "editor/cli/audio_commands.h"
#include "editor/cli/chart_commands.h"
#include "editor/cli/demo_commands.h"
#include "editor/cli/release_commands.h"
#include "editor/cli/theme_commands.h"

namespace footwork {

std::vector<Command> allCommands(const Command::Run& render, const Command::Run& listen)
{
    std::vector<Command> commands = chartCommands();
    commands.push_back(chartRenderCommand(render));
    commands.push_back(chartDiffCommand());
    for (Command& command : releaseCommands({})) {
        command.run = listen;
        commands.push_back(std::move(command));
    }
    std::ranges::move(audioCommands(listen), std::back_inserter(commands));
    std::ranges::move(themeCommands(render), std::back_inserter(commands));
    std::ranges::move(demoCommands(render), std::back_inserter(commands));
    return commands;
}

} // namespace footwork
