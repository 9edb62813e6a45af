#include "core/theme/scene/lua/mounts.h"

#include <QDir>

namespace footwork::theme {
namespace {

bool isWithin(const QString& path, const QString& folder, Qt::CaseSensitivity sensitivity)
{
    return (path + '/').startsWith(folder + '/', sensitivity);
}

} // namespace

Mounts::Mounts(const Production& production, const ThemeFiles& files) : m_files(&files)
{
    for (const auto& [path, bytes] : production.unsaved.asKeyValueRange()) {
        m_documents.insert(QFileInfo(path).canonicalFilePath(), path);
    }
    m_documents.remove({});
    const QString song = QFileInfo(production.game.song.folder).canonicalFilePath();
    for (const QString& root : files.roots()) {
        QString above = "/Files/" + QString::number(m_mounts.size());
        if (files.folders().contains(root)) {
            above = "/Themes";
        } else if (root == song) {
            above = "/Songs/" + QFileInfo(root).dir().dirName();
        }
        m_mounts.push_back({QDir::cleanPath(above + '/' + QDir(root).dirName()), root});
    }
}

QString Mounts::toScript(const QString& real) const
{
    for (const QString& path : {QDir::cleanPath(real), QFileInfo(real).canonicalFilePath()}) {
        for (const auto& [seen, folder] : m_mounts) {
            if (isWithin(path, folder, Qt::CaseSensitive)) {
                return seen + path.mid(folder.size());
            }
        }
    }
    return {};
}

std::pair<QString, QString> Mounts::split(const QString& name) const
{
    const QString path = QDir::cleanPath('/' + QString(name).replace('\\', '/'));
    for (const auto& [seen, folder] : m_mounts) {
        if (isWithin(path, seen, Qt::CaseInsensitive)) {
            return {folder, path.mid(seen.size() + 1)};
        }
    }
    return {};
}

QString Mounts::resolve(const QString& name) const
{
    const auto [folder, rest] = split(name);
    return folder.isEmpty() ? QString() : m_files->resolve(folder, rest).path;
}

QString Mounts::toReal(const QString& name) const
{
    const auto [folder, rest] = split(name);
    const QString path = folder.isEmpty() ? QString() : m_files->entryAt(folder, rest.split('/'));
    return m_documents.value(path, path);
}

} // namespace footwork::theme
