#pragma once

#include "preview/draw_list.h"

#include <QPolygonF>
#include <QTransform>

#include <map>

namespace footwork::demo {

/// The small pictures of a level. Those with a direction face right.
enum class Sprite {
    Gold,
    Mine,
    BounceBlock,
    LaunchPad,
    OneWay,
    Thwump,
    FloorGuard,
    ZapDrone,
    Seeker,
    LaserDrone,
    ChaingunDrone,
    UnarmedDrone,
    Turret,
    Crosshair,
    Launcher,
    Rocket,
    ExitShut,
    ExitOpen,
    ExitSwitch,
    LockSwitch,
    TrapSwitch,
    Dot, ///< White, of radius 3.
    Count,
};

/// Draws smooth shapes in a level's units as quads. It keeps its textures from one picture to the next.
class Sketch {
public:
    /// `camera` moves and scales evenly, from the level to a screen that has `pixelRatio` pixels to its unit.
    void begin(const QColor& background, const QTransform& camera, double pixelRatio);
    DrawList finish() { return std::move(m_list); }

    /// Of all that is drawn from now on.
    void setOpacity(float opacity) { m_opacity = opacity; }

    /// The length of a screen unit, in the level's.
    double hair() const { return 1 / m_camera.m11(); }

    /// With hard edges, so that neighbours join without a seam. All of it must be in sight of its first corner.
    void fill(const QPolygonF& polygon, const QColor& colour);
    void line(QPointF from, QPointF to, double width, const QColor& colour);
    void polyline(const QPolygonF& points, double width, const QColor& colour);
    /// A hair thick. It is one quad, with a texture for each radius, so it suits many rings of few sizes.
    void ring(QPointF centre, double radius, const QColor& colour);
    /// `facing` also scales it.
    void sprite(Sprite which, QPointF centre, QPointF facing = {1, 0}, const QColor& tint = Qt::white);

private:
    void add(const QImage& texture, const std::array<QPointF, 4>& corners, const QRectF& texels, const QColor& colour);

    DrawList m_list;
    QTransform m_camera;
    double m_pixelsPerUnit = 1;
    float m_opacity = 1;
    QImage m_atlas;
    std::map<int, QImage> m_lineProfiles; ///< By width in pixels.
    std::map<double, QImage> m_rings;     ///< By radius, at the present scale.
};

} // namespace footwork::demo
