#pragma once

#include "editor/shell/workspace.h"
#include "editor/theme/theme_memory.h"

namespace footwork {

class Renderer;

/// Opens themes, by their folder or their metrics.ini, and the files of their actors.
class ThemeWorkspace : public Workspace {
public:
    /// The sample, the scratch pad and the user's choices are kept in `dataFolder`. Without a `clock`, time is real.
    ThemeWorkspace(Settings& settings, QString dataFolder, std::shared_ptr<Renderer> renderer, Transport::Clock clock);

    QStringList nameFilters() const override;
    bool canOpen(const QString& path) const override;
    std::unique_ptr<Editor> open(const QString& path, const QByteArray& encoding) override;
    std::vector<Starter> starters() const override;

private:
    QString scratchPadPath() const;

    Settings& m_settings;
    QString m_dataFolder;
    std::shared_ptr<Renderer> m_renderer;
    Transport::Clock m_clock;
    theme::ThemeMemory m_memory;
};

} // namespace footwork
