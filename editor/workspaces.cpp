#include "editor/workspaces.h"

#include "editor/chart/chart_workspace.h"
#include "editor/demo/demo_workspace.h"
#include "editor/pack/pack_workspace.h"
#include "editor/shell/controls/controller_feed.h"
#include "editor/theme/theme_workspace.h"
#include "preview/renderer.h"

namespace footwork {

Workspaces makeWorkspaces(Settings& settings, const QString& dataFolder, const Transport::Clock& clock)
{
    Workspaces workspaces;
    const WorkspaceContext context{settings, dataFolder, std::make_shared<Renderer>(),
                                   std::make_shared<ControllerFeed>(), clock};
    workspaces.push_back(std::make_unique<ChartWorkspace>(context));
    workspaces.push_back(std::make_unique<PackWorkspace>(context));
    workspaces.push_back(std::make_unique<ThemeWorkspace>(context));
    workspaces.push_back(std::make_unique<DemoWorkspace>(context));
    return workspaces;
}

} // namespace footwork
