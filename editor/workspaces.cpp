#include "editor/workspaces.h"

#include "editor/chart/chart_workspace.h"

namespace footwork {

Workspaces makeWorkspaces(Settings& settings, const QString& dataFolder, const Transport::Clock& clock)
{
    Workspaces workspaces;
    workspaces.push_back(std::make_unique<ChartWorkspace>(settings, dataFolder, clock));
    return workspaces;
}

} // namespace footwork
