#include "editor/chart/backgrounds/backdrop.h"

#include "preview/theme/sprite_art.h"

#include <QPainter>

namespace footwork {
namespace {

using enum SegmentKind;
using Fit = EffectPart::Fit;

/// A movie that is rewound needs a decoder for the run that is leaving, the present one and the next.
constexpr int voicesOfLayer = 3;
constexpr std::size_t mostMovies = 8;
constexpr Seconds lookAhead(1.5);

theme::Rgba rgbaOf(const Tint& tint, double opacity)
{
    return {tint[0], tint[1], tint[2], tint[3] * opacity};
}

void fit(theme::Pose& pose, const EffectPart& part, QSizeF screen)
{
    QSizeF& size = pose.look.size;
    QPointF centre = part.fit == Fit::Corner ? QPointF() : QPointF(screen.width(), screen.height()) / 2;
    if (part.fit == Fit::Cover) {
        size.scale(screen, Qt::KeepAspectRatioByExpanding);
    } else if (part.fit >= Fit::UpperLeftQuarter) {
        const auto [row, column] = std::div(static_cast<int>(part.fit) - static_cast<int>(Fit::UpperLeftQuarter), 2);
        const QSizeF kept = screen.scaled(size, Qt::KeepAspectRatio);
        const double left = (1 - kept.width() / size.width()) / 2;
        const double top = (1 - kept.height() / size.height()) / 2;
        pose.look.sprite.textureRect = {left, top, 1 - left, 1 - top};
        size = screen / 2;
        centre = {(column + 0.5) * size.width(), (row + 0.5) * size.height()};
    }
    pose.state.position = {centre.x(), centre.y(), 0};
    pose.state.zoom = part.isTurned ? theme::Vector3{-1, -1, 1} : theme::Vector3{1, 1, 1};
}

void drawSprite(DrawList& list, const Still& still, const QString& path, const EffectPart& part, const Showing& showing,
                const Tint& tint, QSizeF screen)
{
    const theme::FrameSheet sheet(path, still.size, theme::Dialect::Sm5);
    theme::Pose pose;
    pose.look.size = sheet.frameSize();
    pose.look.blend = part.isAdded ? theme::BlendMode::Add : theme::BlendMode::Normal;
    pose.look.sprite.animationTime = showing.movieAge.value;
    fit(pose, part, screen);
    pose.state.crop = showing.departure.crop;
    pose.state.fade = showing.departure.fade;
    pose.state.diffuse.fill(rgbaOf(tint, part.flashes ? std::max(1 - showing.age.value, 0.0) : 1));
    theme::SpriteArt(still.picture, sheet).draw(list, pose, showing.departure.opacity);
}

/// Moves a list's quads to the end of another, changing each corner on the way.
template <class Change>
void append(DrawList& list, DrawList from, Change change)
{
    for (DrawList::Batch& batch : from.batches) {
        for (Quad& quad : batch.quads) {
            std::ranges::for_each(quad, change);
        }
        list.batches.push_back(std::move(batch));
    }
}

QImage troubleLabel(const QString& text, QSize size)
{
    QImage picture(size, QImage::Format_ARGB32);
    picture.fill(QColor(0x402028));
    QPainter painter(&picture);
    QFont font;
    font.setPixelSize(size.height() * 5 / 8);
    painter.setFont(font);
    painter.setPen(Qt::white);
    painter.drawText(picture.rect(), Qt::AlignCenter,
                     painter.fontMetrics().elidedText(text.simplified(), Qt::ElideMiddle, size.width()));
    return picture;
}

} // namespace

Backdrop::Backdrop(const SongBackgrounds& backgrounds, BackgroundMedia& media, const Moment& moment)
    : m_backgrounds(backgrounds), m_media(media), m_moment(moment)
{
    // In steps, so that resizing the preview does not load everything again for each pixel.
    constexpr int step = 120;
    m_moment.pixelHeight = std::clamp((moment.pixelHeight + step - 1) / step * step, step, 1080);
}

void Backdrop::drawBehind(DrawList& list, bool isDimmed)
{
    DrawList layers;
    for (const SegmentKind layer : {Background, Overlay}) {
        for (const Showing& showing : m_backgrounds.plan().showingsAt(layer, m_moment.time)) {
            DrawList shown;
            draw(shown, layer, showing);
            const QPointF shift = showing.departure.shift;
            const QVector3D move(QPointF(shift.x() * m_moment.screen.width(), shift.y() * m_moment.screen.height()));
            append(layers, std::move(shown), [&](Vertex& corner) { corner.position += move; });
        }
    }
    // Darkening the colours spares software OpenGL another pass over the screen.
    const float level = isDimmed ? 0.7F : 1;
    append(list, std::move(layers), [&](Vertex& corner) { corner.colour *= QVector4D(level, level, level, 1); });
    if (m_moment.isPlaying) {
        prepareNext(Background);
        prepareNext(Overlay);
    }
}

void Backdrop::drawInFront(DrawList& list)
{
    for (const Shot& shot : m_backgrounds.plan().shots(Foreground)) {
        const Reel& reel = shot.reels[0];
        const MediaFacts* facts = m_backgrounds.factsOf(reel.found.path);
        const Seconds age = m_moment.time - shot.times.begin;
        if (age < -lookAhead) {
            break;
        }
        if (const QString trouble = m_backgrounds.troubleWith(reel); !trouble.isEmpty()) {
            drawTrouble(list, Foreground, trouble, age >= Seconds() && age < Seconds(2) ? 1 : 0);
        } else if (facts && isActor(reel.found.type) && age < Seconds()) {
            m_media.actor(reel.found.path, m_moment.screen);
        } else if (facts && isActor(reel.found.type) && age < facts->length) {
            drawActor(list, reel, {&shot, age, age}, noTint);
        }
    }
}

void Backdrop::draw(DrawList& list, SegmentKind layer, const Showing& showing)
{
    using enum EffectPart::Source;
    const Shot& shot = *showing.shot;
    const Reel songs{songBackgroundName, {m_backgrounds.plan().songBackground(), BackgroundType::Picture}};
    const Reel* drawnActor = nullptr;
    for (const EffectPart& part : shot.effect().parts) {
        const Reel& reel = part.source == SongBackground ? songs : shot.reels.at(part.source == SecondFile ? 1 : 0);
        const Tint tint = part.fixedTint.value_or(shot.change.look.tints.at(part.tintIndex));
        if (const QString trouble = m_backgrounds.troubleWith(reel); !trouble.isEmpty()) {
            drawTrouble(list, layer, trouble, showing.departure.opacity);
        } else if (isActor(reel.found.type)) {
            // An actor places itself, so the effects that repeat a file draw it once.
            if (std::exchange(drawnActor, &reel) != &reel) {
                drawActor(list, reel, showing, tint);
            }
        } else if (const Still still = stillOf(reel, layer, showing.movieAge); !still.picture.isNull()) {
            const bool hasHints = reel.found.type == BackgroundType::Picture;
            drawSprite(list, still, hasHints ? reel.found.path : QString(), part, showing, tint, m_moment.screen);
        }
    }
}

void Backdrop::drawActor(DrawList& list, const Reel& reel, const Showing& showing, const Tint& tint)
{
    const BackgroundMedia::Actor art = m_media.actor(reel.found.path, m_moment.screen);
    if (!art) {
        return;
    }
    // A wipe is shown as a fade.
    const Departure& departure = showing.departure;
    const double wiped = std::reduce(departure.crop.begin(), departure.crop.end());
    theme::SceneStyle style;
    style.tint = rgbaOf(tint, departure.opacity * std::clamp(1 - wiped, 0.0, 1.0));
    style.beat = m_moment.beat.value;
    style.movieFrame = [this](const QString& path, Seconds time) { return movieFrame(path, -1, time, true).picture; };
    art->draw(list, showing.age, style);
}

void Backdrop::drawTrouble(DrawList& list, SegmentKind layer, const QString& text, double opacity) const
{
    if (opacity <= 0) {
        return;
    }
    // Each layer has a line of its own at the foot of the screen.
    const QSizeF size(m_moment.screen.width(), 48);
    const int line = static_cast<int>(layer) - static_cast<int>(Background);
    theme::Pose pose;
    pose.look.size = size;
    pose.state.position = {size.width() / 2, m_moment.screen.height() - (line + 0.5) * size.height(), 0};
    const QSize pixels = (size * m_moment.pixelHeight / m_moment.screen.height()).toSize();
    theme::SpriteArt(troubleLabel(text, pixels), {}).draw(list, pose, opacity);
}

Still Backdrop::stillOf(const Reel& reel, SegmentKind layer, Seconds age)
{
    if (reel.found.type == BackgroundType::Movie) {
        const int voice = static_cast<int>(layer) * voicesOfLayer + reel.rewindCount % voicesOfLayer;
        return movieFrame(reel.found.path, voice, reel.position + age, reel.loops);
    }
    const bool isPicture = reel.found.type == BackgroundType::Picture && !reel.found.path.isEmpty();
    return isPicture ? m_media.picture(reel.found.path, m_moment.pixelHeight) : Still();
}

Still Backdrop::movieFrame(const QString& path, int voice, Seconds time, bool loops)
{
    if (const auto known = m_movieFrames.find({path, voice}); known != m_movieFrames.end()) {
        return known->second;
    }
    if (m_movieFrames.size() == mostMovies) {
        return {};
    }
    return m_movieFrames[{path, voice}] = m_media.movieFrame(
               path, voice, {std::max(time, Seconds()), loops, m_moment.pixelHeight, m_moment.isPlaying});
}

/// Has the coming changes loaded by the time that they are due.
void Backdrop::prepareNext(SegmentKind layer)
{
    const auto coming = m_backgrounds.plan().shotsIn(layer, {m_moment.time, m_moment.time + lookAhead});
    for (const Shot& shot : coming.first(std::min<std::size_t>(coming.size(), 3))) {
        for (const Reel& reel : shot.reels) {
            if (isActor(reel.found.type)) {
                m_media.actor(reel.found.path, m_moment.screen);
            } else if (shot.times.begin > m_moment.time) {
                stillOf(reel, layer, {});
            }
        }
    }
}

} // namespace footwork
