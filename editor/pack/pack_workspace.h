#pragma once

#include "editor/shell/workspace.h"

namespace footwork {

/// Opens packs, by their folder or their Pack.ini.
class PackWorkspace : public Workspace {
public:
    using Workspace::Workspace;

    QStringList nameFilters() const override;
    bool canOpen(const QString& path) const override;
    std::unique_ptr<Editor> open(const QString& path, const QByteArray& encoding) override;
    std::unique_ptr<Editor> openUnsaved(const QString& path, const Contents& contents) override;
    std::vector<Starter> starters() const override;
};

} // namespace footwork
