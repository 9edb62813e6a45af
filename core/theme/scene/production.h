#pragma once

#include "core/progress.h"
#include "core/theme/assets/asset_cache.h"
#include "core/theme/scene/game_state.h"
#include "core/theme/theme.h"

namespace footwork::theme {

/// All that a scene is made for. It is a value, to hand to a worker.
struct Production {
    std::shared_ptr<const Theme> theme; ///< May be null, except for a screen.
    Dialect dialect = Dialect::Sm5;     ///< Heeded when there is no theme.
    QSizeF screen{640, 480};
    GameState game;
    /// Played on every actor, each once the one before has come to rest. "XMessage" is the message X.
    std::vector<std::string> commands{"On"};
    /// How long commands that loop are followed, such as the length of a song. They are for some seconds at least.
    Seconds duration;
    bool isBackground = false; ///< A song's background gets `GainFocus` together with `On`.
    /// Where files may be loaded from, beside the themes, the song's folder and the folder of the file itself.
    QStringList folders;
    /// The bytes of open documents, by path. They are read in place of the files.
    QMap<QString, std::string> unsaved;
    /// Keep one and pass it each time. To draw the scene, make it a `PictureCache`.
    std::shared_ptr<AssetCache> assets = std::make_shared<AssetCache>();
    const Progress* progress = nullptr; ///< If there is one, making the scene may throw Cancelled.

    Dialect engine() const { return theme ? theme->dialect() : dialect; }
};

/// The theme in whose folder a file lies, or null. Throws a Failure if its metrics cannot be read.
std::shared_ptr<const Theme> themeAround(const QString& path, std::optional<Dialect> dialect = {});

} // namespace footwork::theme
