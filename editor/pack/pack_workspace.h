#pragma once

#include "editor/shell/workspace.h"

namespace footwork {

/// Opens packs, by their folder or their Pack.ini.
class PackWorkspace : public Workspace {
public:
    /// Without a `clock`, previews play on the sound device.
    PackWorkspace(Settings& settings, Transport::Clock clock) : m_settings(settings), m_clock(std::move(clock)) {}

    QStringList nameFilters() const override;
    bool canOpen(const QString& path) const override;
    std::unique_ptr<Editor> open(const QString& path, const QByteArray& encoding) override;
    std::vector<Starter> starters() const override;

private:
    Settings& m_settings;
    Transport::Clock m_clock;
};

} // namespace footwork
