#pragma once

#include "core/theme/assets/theme_files.h"

#include <optional>

namespace footwork::theme {

/// What a file is to the game, by its path from the theme's folder.
inline std::optional<AssetKind> assetKindAt(const QString& relativePath)
{
    static const QHash<QString, AssetKind> kinds{
        {"graphics", AssetKind::Graphic},       {"fonts", AssetKind::Font},   {"numbers", AssetKind::Font},
        {"bganimations", AssetKind::Animation}, {"sounds", AssetKind::Sound}, {"other", AssetKind::Other}};
    const auto found = kinds.find(relativePath.section('/', 0, 0).toLower());
    return found == kinds.end() ? std::nullopt : std::optional(*found);
}

} // namespace footwork::theme
