#pragma once

#include "core/chart/backgrounds/lookup.h"
#include "core/media/movie.h"
#include "core/theme/scene/production.h"
#include "preview/theme/scene_art.h"

// These read files, so they are for workers.
namespace footwork {

/// A picture or a movie's frame, no larger than it is shown.
struct Still {
    QImage picture;
    QSize size; ///< As in its file.
};

/// Throws a Failure.
Still readStill(const QString& path, int height);
Still stillOf(Movie& movie, int height);

constexpr bool isActor(BackgroundType type)
{
    return type == BackgroundType::Animation || type == BackgroundType::Script;
}

/// A BGAnimation or Lua actor. Its scripts can read only its own folder and the song's.
std::shared_ptr<const theme::SceneArt> loadActor(const QString& path, theme::Production production,
                                                 const Progress& progress);

/// What only opening a file can tell.
struct MediaFacts {
    QString failure; ///< Why it cannot be shown at all.
    std::vector<Diagnostic> problems;
    /// A movie's length, or how long an actor's first tweens take.
    Seconds length;
    QSize size;
};

MediaFacts inspect(const FoundBackground& file, const theme::Production& production, const Progress& progress);

} // namespace footwork
