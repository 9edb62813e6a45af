#include "editor/chart/backgrounds/background_media.h"

namespace footwork {
namespace {

constexpr qsizetype megabyte = 1 << 20;
constexpr int mostActors = 32;
constexpr int mostOpenMovies = 8;

QImage cropped(const QImage& picture, QSize shape, QSize pixels)
{
    const QSize covering = shape.scaled(pixels, Qt::KeepAspectRatioByExpanding).boundedTo(4 * pixels);
    const QPoint corner((covering.width() - pixels.width()) / 2, (covering.height() - pixels.height()) / 2);
    return picture.scaled(covering, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).copy({corner, pixels});
}

} // namespace

BackgroundMedia::BackgroundMedia(const SongBackgrounds& backgrounds, std::shared_ptr<Renderer> renderer)
    : m_backgrounds(backgrounds),
      m_renderer(std::move(renderer)),
      m_pictures(
          m_pool, 64 * megabyte, [](const Still& still) { return still.picture.sizeInBytes(); },
          [this] { emit arrived(); }),
      m_actors(
          m_pool, mostActors, [](const Actor&) { return qsizetype{1}; },
          [this] {
              emit arrived();
              emit thumbnailArrived();
          }),
      m_thumbnails(
          m_pool, 16 * megabyte, [](const QImage& picture) { return picture.sizeInBytes(); },
          [this] { emit thumbnailArrived(); }),
      m_pixmaps(16 * megabyte),
      m_players(mostOpenMovies)
{
    m_pool.setMaxThreadCount(mostOpenMovies);
    connect(&backgrounds, &SongBackgrounds::filesChanged, this, [this] {
        m_keys.clear();
        ++m_generation;
    });
}

Still BackgroundMedia::picture(const QString& path, int height)
{
    return m_pictures.get(keyOf(path) + QString::number(height), [=](Progress&) { return readStill(path, height); });
}

BackgroundMedia::Actor BackgroundMedia::actor(const QString& path, QSizeF screen)
{
    const QString key = keyOf(path) + QString::number(screen.width());
    if (!m_actors.wants(key)) {
        return m_actors.value(key);
    }
    return m_actors.get(key, [path, production = m_backgrounds.production(screen)](Progress& progress) {
        return loadActor(path, production, progress);
    });
}

Still BackgroundMedia::movieFrame(const QString& path, int voice, const MoviePlayer::Wish& wish)
{
    const QString key = keyOf(path) + QString::number(voice);
    if (!m_players.contains(key)) {
        auto* player = new MoviePlayer(path, m_pool);
        connect(player, &MoviePlayer::arrived, this, &BackgroundMedia::arrived);
        m_players.insert(key, player);
    }
    return m_players[key]->frameAt(wish);
}

QPixmap BackgroundMedia::thumbnail(const FoundBackground& file, Seconds time, QSize pixels)
{
    constexpr double step = 0.25;
    time = Seconds(file.type == BackgroundType::Picture ? 0 : std::floor(time.value / step + 0.01) * step);
    const QString fileKey = keyOf(file.path);
    const QString key = fileKey + QString::asprintf("%g:%d", time.value, pixels.width());
    if (const QPixmap* known = m_pixmaps.object(key)) {
        return *known;
    }
    const auto make = [=, open = m_thumbnailMovie](Progress& progress) {
        Still still;
        if (file.type == BackgroundType::Movie) {
            if (std::exchange(open->key, fileKey) != fileKey) {
                open->movie.reset();
            }
            Movie& movie = open->movie ? *open->movie : open->movie.emplace(file.path);
            movie.moveTo(time, progress);
            still = stillOf(movie, 2 * pixels.height());
        } else {
            still = readStill(file.path, pixels.height());
        }
        return cropped(still.picture, still.size, pixels);
    };
    const QImage picture = isActor(file.type) ? drawnThumbnail(file.path, time, pixels) : m_thumbnails.get(key, make);
    QPixmap pixmap = QPixmap::fromImage(picture);
    if (!picture.isNull()) {
        m_pixmaps.insert(key, new QPixmap(pixmap), picture.sizeInBytes());
    }
    return pixmap;
}

/// Changes when the file does. An actor is made of other files too, so any change on disk counts for it.
QString BackgroundMedia::keyOf(const QString& path)
{
    QString& key = m_keys[path];
    if (key.isEmpty()) {
        const bool isMadeOfFiles = isActor(backgroundTypeOf(QFileInfo(path)));
        key = path + '\n' + (isMadeOfFiles ? QString::number(m_generation) : theme::stampOf(path)) + '\n';
    }
    return key;
}

QImage BackgroundMedia::drawnThumbnail(const QString& path, Seconds time, QSize pixels)
{
    const Actor art = actor(path, {640, 480});
    if (!art) {
        return {};
    }
    DrawList list;
    art->draw(list, time);
    try {
        return m_renderer->render(list, art->scene().screen, pixels);
    } catch (const Failure&) {
        return {}; // The preview says why there is no OpenGL.
    }
}

} // namespace footwork
