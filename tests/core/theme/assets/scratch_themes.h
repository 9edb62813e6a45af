#pragma once

#include "core/text/files.h"
#include "core/theme/assets/theme_files.h"

#include <QDir>
#include <QTemporaryDir>

namespace footwork::theme {

/// The themes `top` and `base`, in a temporary folder.
class ScratchThemes {
public:
    /// Makes the folders on the way.
    QString path(const QString& name) const
    {
        const QString whole = QDir(m_folder.path()).canonicalPath() + '/' + name;
        QFileInfo(whole).dir().mkpath(".");
        return whole;
    }

    QString add(const QString& name, std::string_view text = "") const
    {
        writeFile(path(name), text);
        return path(name);
    }

    ThemeFiles files(Dialect dialect = Dialect::Sm5) const { return {{path("top"), "", path("base")}, dialect}; }

private:
    QTemporaryDir m_folder;
};

} // namespace footwork::theme
