#pragma once

#include "editor/shell/workspace.h"
#include "editor/theme/theme_memory.h"

namespace footwork {

/// Opens themes, by their folder or their metrics.ini, and the files of their actors.
class ThemeWorkspace : public Workspace {
public:
    explicit ThemeWorkspace(const WorkspaceContext& context);

    QStringList nameFilters() const override;
    bool canOpen(const QString& path) const override;
    std::unique_ptr<Editor> open(const QString& path, const QByteArray& encoding) override;
    std::unique_ptr<Editor> openUnsaved(const QString& path, const Contents& contents) override;
    std::vector<Starter> starters() const override;

private:
    std::unique_ptr<Editor> openText(const QString& path, std::string text, const QByteArray& encoding, bool isNew);
    QString scratchPadPath() const;

    theme::ThemeMemory m_memory;
};

} // namespace footwork
