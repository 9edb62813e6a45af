#include "core/theme/scene/production.h"

#include <QDir>

namespace footwork::theme {

std::shared_ptr<const Theme> themeAround(const QString& path, std::optional<Dialect> dialect)
{
    QDir folder(QFileInfo(path).absoluteFilePath());
    do {
        if (!folder.entryList({"metrics.ini"}, QDir::Files).isEmpty()) {
            return std::make_shared<const Theme>(loadMetrics(metricsPathOf(folder.path()), dialect));
        }
    } while (folder.cdUp());
    return nullptr;
}

} // namespace footwork::theme
