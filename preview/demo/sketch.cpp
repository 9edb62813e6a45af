#include "preview/demo/sketch.h"

#include "preview/demo/sprites.h"

#include <QPainter>

namespace footwork::demo {
namespace {

constexpr int spriteCount = static_cast<int>(Sprite::Count);
constexpr double spriteSide = 32;

QImage paintAtlas(int side)
{
    QImage atlas(side * spriteCount, side, QImage::Format_ARGB32_Premultiplied);
    atlas.fill(Qt::transparent);
    QPainter painter(&atlas);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < spriteCount; ++index) {
        const double scale = side / spriteSide;
        painter.setTransform(QTransform::fromTranslate((index + 0.5) * side, 0.5 * side).scale(scale, scale));
        paintSprite(painter, static_cast<Sprite>(index));
    }
    return atlas;
}

/// White, with a clear pixel at each end. Stretched across a line it softens both edges.
QImage lineProfile(int pixels)
{
    QImage profile(1, pixels + 2, QImage::Format_ARGB32);
    profile.fill(Qt::white);
    profile.setPixel(0, 0, qRgba(255, 255, 255, 0));
    profile.setPixel(0, pixels + 1, qRgba(255, 255, 255, 0));
    return profile;
}

/// White. The sizes are in pixels.
QImage paintRing(double radius, double width)
{
    const int side = 2 * static_cast<int>(std::ceil(radius + width + 1));
    QImage ring(side, side, QImage::Format_ARGB32);
    ring.fill(qRgba(255, 255, 255, 0));
    QPainter painter(&ring);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Qt::white, width));
    painter.drawEllipse(QRectF(ring.rect()).center(), radius, radius);
    return ring;
}

} // namespace

void Sketch::begin(const QColor& background, const QTransform& camera, double pixelRatio)
{
    m_list = {background};
    m_camera = camera;
    if (const double scale = camera.m11() * pixelRatio; std::exchange(m_pixelsPerUnit, scale) != scale) {
        m_rings.clear();
    }
    // Finer than the screen, which keeps a sprite sharp between pixels, and in steps, which spares repainting it.
    const int side = std::clamp(16 * static_cast<int>(std::ceil(1.4 * m_pixelsPerUnit * spriteSide / 16)), 16, 256);
    if (m_atlas.height() != side) {
        m_atlas = paintAtlas(side);
    }
}

void Sketch::fill(const QPolygonF& polygon, const QColor& colour)
{
    for (qsizetype i = 1; i + 1 < polygon.size(); i += 2) {
        add({}, {polygon[0], polygon[i], polygon[std::min(i + 2, polygon.size() - 1)], polygon[i + 1]}, {}, colour);
    }
}

void Sketch::line(QPointF from, QPointF to, double width, const QColor& colour)
{
    const QPointF along = to - from;
    const double length = std::sqrt(QPointF::dotProduct(along, along));
    if (!(length > 0)) {
        return;
    }
    const double pixels = std::max(width * m_pixelsPerUnit, 1.0);
    const int whole = static_cast<int>(pixels);
    QImage& profile = m_lineProfiles[whole];
    if (profile.isNull()) {
        profile = lineProfile(whole);
    }
    const QPointF across = QPointF(-along.y(), along.x()) * ((pixels + 2) / m_pixelsPerUnit / 2 / length);
    add(profile, {from - across, to - across, from + across, to + across}, {0, 0, 1, 1}, colour);
}

void Sketch::polyline(const QPolygonF& points, double width, const QColor& colour)
{
    for (qsizetype i = 1; i < points.size(); ++i) {
        line(points[i - 1], points[i], width, colour);
    }
}

void Sketch::ring(QPointF centre, double radius, const QColor& colour)
{
    QImage& picture = m_rings[radius];
    if (picture.isNull()) {
        picture = paintRing(radius * m_pixelsPerUnit, 1.5 * hair() * m_pixelsPerUnit);
    }
    const QPointF x(picture.width() / m_pixelsPerUnit / 2, 0);
    const QPointF y = x.transposed();
    add(picture, {centre - x - y, centre + x - y, centre - x + y, centre + x + y}, {0, 0, 1, 1}, colour);
}

void Sketch::sprite(Sprite which, QPointF centre, QPointF facing, const QColor& tint)
{
    const QPointF x = facing * (spriteSide / 2);
    const QPointF y(-x.y(), x.x());
    add(m_atlas, {centre - x - y, centre + x - y, centre - x + y, centre + x + y},
        {static_cast<double>(which) / spriteCount, 0, 1.0 / spriteCount, 1}, tint);
}

void Sketch::add(const QImage& texture, const std::array<QPointF, 4>& corners, const QRectF& texels,
                 const QColor& colour)
{
    // Levels do hold objects at NaN and far off the map.
    constexpr double farthest = 1e6;
    if (!std::ranges::all_of(corners, [](QPointF corner) { return corner.manhattanLength() < farthest; })) {
        return;
    }
    const QVector4D rgba(colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF() * m_opacity);
    const auto vertex = [&](std::size_t corner, QPointF texel) {
        return Vertex{QVector3D(m_camera.map(corners.at(corner))), QVector2D(texel), rgba};
    };
    m_list.add({texture}, {vertex(0, texels.topLeft()), vertex(1, texels.topRight()), vertex(2, texels.bottomLeft()),
                           vertex(3, texels.bottomRight())});
}

} // namespace footwork::demo
