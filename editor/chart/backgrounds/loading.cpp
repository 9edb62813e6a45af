#include "editor/chart/backgrounds/loading.h"

#include "core/text/text.h"
#include "core/theme/scene/makers.h"
#include "preview/picture_file.h"

namespace footwork {
namespace {

/// A strip of a picture is not shrunk to nothing, nor left larger than a texture needs to be.
QSize shrunk(QSize size, int height)
{
    const QSize covering = size.scaled(height * 16 / 9, height, Qt::KeepAspectRatioByExpanding);
    return covering.boundedTo(size).boundedTo({4 * height, 4 * height}).expandedTo({1, 1});
}

MediaFacts inspectActor(const QString& path, const theme::Production& production, const Progress& progress)
{
    const auto art = loadActor(path, production, progress);
    MediaFacts facts{{}, art->scene().problems};
    for (const theme::SceneActor& actor : art->scene().actors) {
        facts.length = std::max(facts.length, Seconds(actor.take->actorAt(Seconds()).timeLeft()));
    }
    return facts;
}

} // namespace

Still readStill(const QString& path, int height)
{
    const QImage whole = readPicture(path);
    // The frames of a sheet would blur into each other.
    const bool isSheet = theme::FrameSheet(path, whole.size(), theme::Dialect::Sm5).frameCount() > 1;
    const QSize size = shrunk(whole.size(), isSheet ? 4 * height : height);
    return {whole.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).convertToFormat(QImage::Format_ARGB32),
            whole.size()};
}

Still stillOf(Movie& movie, int height)
{
    QSize size = shrunk(movie.size(), height);
    size.rwidth() += (Movie::widthStep - size.width() % Movie::widthStep) % Movie::widthStep;
    QImage picture(size, QImage::Format_ARGB32);
    movie.copyFrame(size, {picture.bits(), static_cast<std::size_t>(picture.sizeInBytes())});
    return {picture, movie.size()};
}

std::shared_ptr<const theme::SceneArt> loadActor(const QString& path, theme::Production production,
                                                 const Progress& progress)
{
    const auto pictures = std::make_shared<theme::PictureCache>();
    production.assets = pictures;
    production.progress = &progress;
    return std::make_shared<const theme::SceneArt>(theme::fileScene(production, path), *pictures);
}

MediaFacts inspect(const FoundBackground& file, const theme::Production& production, const Progress& progress)
{
    try {
        switch (file.type) {
        case BackgroundType::Picture:
            return {.size = readPicture(file.path).size()};
        case BackgroundType::Movie: {
            const Movie movie(file.path);
            return {.length = movie.length(), .size = movie.size()};
        }
        case BackgroundType::Animation:
        case BackgroundType::Script:
            return inspectActor(file.path, production, progress);
        default:
            return {Text::tr("The game does not take a file with this ending for a picture, movie or script.")};
        }
    } catch (const Failure& failure) {
        return {failure.diagnostic().message};
    }
}

} // namespace footwork
