#pragma once

#include "core/theme/assets/theme_files.h"
#include "core/theme/scene/production.h"

namespace footwork::theme {

/// The file system that scripts see. As in the game it has `/Themes/NAME` and `/Songs/GROUP/NAME`, and it has nothing
/// but the folders that a scene may load from.
class Mounts {
public:
    Mounts(const Production& production, const ThemeFiles& files);

    /// Empty for a file that scripts cannot see.
    QString toScript(const QString& real) const;
    /// The file that a name stands for, as `ThemeFiles::resolve` finds it. Empty if there is none.
    QString resolve(const QString& name) const;
    /// Only a file of exactly that name, in any case. An open document is spelled as it was given.
    QString toReal(const QString& name) const;

private:
    struct Mount {
        QString seen;
        QString real;
    };

    /// The folder that a name is in, and the rest of the name.
    std::pair<QString, QString> split(const QString& name) const;

    const ThemeFiles* m_files;
    std::vector<Mount> m_mounts;
    QHash<QString, QString> m_documents; ///< By their real paths.
};

} // namespace footwork::theme
