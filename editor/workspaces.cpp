#include "editor/workspaces.h"

#include "editor/chart/chart_workspace.h"
#include "editor/demo/demo_workspace.h"

namespace footwork {

Workspaces makeWorkspaces(Settings& settings, const QString& dataFolder, const Transport::Clock& clock)
{
    Workspaces workspaces;
    workspaces.push_back(std::make_unique<ChartWorkspace>(settings, dataFolder, clock));
    workspaces.push_back(std::make_unique<DemoWorkspace>(settings, dataFolder, std::make_shared<Renderer>(), clock));
    return workspaces;
}

} // namespace footwork
