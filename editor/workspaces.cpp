#include "editor/workspaces.h"

#include "editor/chart/chart_workspace.h"
#include "editor/demo/demo_workspace.h"
#include "editor/pack/pack_workspace.h"
#include "editor/theme/theme_workspace.h"
#include "preview/renderer.h"

namespace footwork {

Workspaces makeWorkspaces(Settings& settings, const QString& dataFolder, const Transport::Clock& clock)
{
    Workspaces workspaces;
    const auto renderer = std::make_shared<Renderer>();
    const auto controllers = std::make_shared<ControllerFeed>();
    workspaces.push_back(std::make_unique<ChartWorkspace>(settings, dataFolder, renderer, controllers, clock));
    workspaces.push_back(std::make_unique<PackWorkspace>(settings, clock));
    workspaces.push_back(std::make_unique<ThemeWorkspace>(settings, dataFolder, renderer, clock));
    workspaces.push_back(std::make_unique<DemoWorkspace>(settings, dataFolder, renderer, controllers, clock));
    return workspaces;
}

} // namespace footwork
