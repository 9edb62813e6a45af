#pragma once

#include "core/chart/song.h"
#include "editor/cli/command.h"

namespace footwork {

std::vector<Command> chartCommands();
Command chartStatsCommand();
Command chartDiffCommand();
/// The caller says how it is run, since that needs Qt's painting.
Command chartRenderCommand(Command::Run render);

/// The song, and the chart that `--chart` names or else the first. Throws a Failure when there is none.
std::pair<Song, std::size_t> loadChosenChart(const QString& path, const QCommandLineParser& options);

} // namespace footwork
