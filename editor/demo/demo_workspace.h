#pragma once

#include "editor/shell/controls/controller_feed.h"
#include "editor/shell/workspace.h"
#include "preview/renderer.h"

namespace footwork {

/// Levels and demos for N.
class DemoWorkspace : public Workspace {
public:
    DemoWorkspace(Settings& settings, QString dataFolder, std::shared_ptr<Renderer> renderer,
                  std::shared_ptr<ControllerFeed> controllers, Transport::Clock clock);

    QStringList nameFilters() const override;
    bool canOpen(const QString& path) const override;
    std::unique_ptr<Editor> open(const QString& path, const QByteArray& encoding) override;
    std::vector<Starter> starters() const override;

private:
    Settings& m_settings;
    QString m_dataFolder;
    std::shared_ptr<Renderer> m_renderer;
    std::shared_ptr<ControllerFeed> m_controllers;
    Transport::Clock m_clock;
};

} // namespace footwork
