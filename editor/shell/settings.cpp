#include "editor/shell/settings.h"

namespace footwork {

void Settings::addRecentFile(const QString& path)
{
    constexpr qsizetype mostFiles = 10;
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    store(recentFilesKey, files.mid(0, mostFiles));
}

void Settings::store(const char* key, const QVariant& value)
{
    constexpr int formatVersion = 1;
    m_store.setValue("formatVersion", formatVersion);
    m_store.setValue(key, value);
    emit changed();
}

} // namespace footwork
