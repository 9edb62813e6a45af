#pragma once

#include "core/theme/assets/art.h"
#include "core/theme/elements.h"

#include <QSettings>

namespace footwork::theme {

/// The user's choices about themes, by the path of their metrics.ini. They are kept outside the themes.
class ThemeMemory {
public:
    explicit ThemeMemory(const QString& file) : m_store(file, QSettings::IniFormat) {}

    std::optional<Dialect> dialect(const QString& path) const;
    void setDialect(const QString& path, Dialect dialect);
    ArtChoice art(const QString& path, const Element& element) const;
    void setArt(const QString& path, const Element& element, const ArtChoice& choice);

private:
    void store(const QString& key, const QVariant& value);

    QSettings m_store;
};

} // namespace footwork::theme
