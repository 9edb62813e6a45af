#pragma once

#include "editor/chart/backgrounds/lazy_cache.h"
#include "editor/chart/backgrounds/movie_player.h"
#include "editor/chart/backgrounds/song_backgrounds.h"
#include "preview/renderer.h"

#include <QThreadPool>

namespace footwork {

/// The pictures, movies and actors of a song's backgrounds. Nothing here waits: what is not loaded yet is null.
class BackgroundMedia : public QObject {
    Q_OBJECT

public:
    using Actor = std::shared_ptr<const theme::SceneArt>;

    BackgroundMedia(const SongBackgrounds& backgrounds, std::shared_ptr<Renderer> renderer);

    Still picture(const QString& path, int height);
    Actor actor(const QString& path, QSizeF screen);
    /// Each `voice` of a movie has a decoder of its own.
    Still movieFrame(const QString& path, int voice, const MoviePlayer::Wish& wish);
    /// In 4:3, of a time from the file's start.
    QPixmap thumbnail(const FoundBackground& file, Seconds time, QSize pixels);

signals:
    void arrived();
    void thumbnailArrived();

private:
    struct OpenMovie {
        QString key;
        std::optional<Movie> movie;
    };

    QString keyOf(const QString& path);
    QImage drawnThumbnail(const QString& path, Seconds time, QSize pixels);

    const SongBackgrounds& m_backgrounds;
    std::shared_ptr<Renderer> m_renderer;
    /// Its own, so that a long job elsewhere does not hold up a movie.
    QThreadPool m_pool;
    QHash<QString, QString> m_keys;
    int m_generation = 0;
    LazyCache<Still> m_pictures;
    LazyCache<Actor> m_actors;
    LazyCache<QImage> m_thumbnails;
    QCache<QString, QPixmap> m_pixmaps;
    QCache<QString, MoviePlayer> m_players;
    /// The last one that gave a thumbnail. Only that cache's jobs touch it.
    std::shared_ptr<OpenMovie> m_thumbnailMovie = std::make_shared<OpenMovie>();
};

} // namespace footwork
