#pragma once

#include "editor/shell/workspace.h"

namespace footwork {

class ControllerFeed;
class Renderer;

/// Opens simfiles, and makes a new song of an audio file.
class ChartWorkspace : public Workspace {
public:
    /// The sample song is copied into `dataFolder`. With a `clock`, editors play silently by it.
    ChartWorkspace(Settings& settings, QString dataFolder, std::shared_ptr<Renderer> renderer,
                   std::shared_ptr<ControllerFeed> controllers, Transport::Clock clock = {});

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
