#pragma once

#include "core/theme/assets/art.h"
#include "core/theme/elements.h"
#include "core/theme/scene/game_state.h"
#include "preview/theme/picture_cache.h"

#include <QSettings>

namespace footwork::theme {

/// What the theme editors share: the user's choices, by the path of the file and kept outside the themes, and pictures.
class ThemeMemory {
public:
    explicit ThemeMemory(const QString& file) : m_store(file, QSettings::IniFormat) {}

    std::optional<Dialect> dialect(const QString& path) const;
    void setDialect(const QString& path, Dialect dialect);
    ArtChoice art(const QString& path, const Element& element) const;
    void setArt(const QString& path, const Element& element, const ArtChoice& choice);
    /// By the element's name.
    std::map<std::string, ArtChoice> artOf(const QString& path, const std::string& group) const;
    GameState game() const;
    void setGame(const GameState& game);
    const std::shared_ptr<PictureCache>& pictures() const { return m_pictures; }

private:
    void store(const QString& key, const QVariant& value);

    QSettings m_store;
    std::shared_ptr<PictureCache> m_pictures = std::make_shared<PictureCache>();
};

} // namespace footwork::theme
