#pragma once

#include <QColor>
#include <QImage>
#include <QVector2D>
#include <QVector3D>
#include <QVector4D>

#include <array>
#include <vector>

namespace footwork {

/// How a colour S with alpha a lands on the colour D beneath it.
enum class Blending {
    Normal,           ///< Sa + D(1 - a)
    Add,              ///< Sa + D
    Subtract,         ///< D(1 - a) - Sa
    Modulate,         ///< SD
    Copy,             ///< S
    AlphaMultiply,    ///< Sa
    WeightedMultiply, ///< 2SD
    InvertDest,       ///< S - D
    None,             ///< D
};

/// What quads have to do with the mask, which starts empty.
enum class Masking {
    None,
    Write,   ///< What they cover joins it.
    Outside, ///< They show only there.
    Inside,
    Clear, ///< It is emptied before they are drawn.
};

struct Vertex {
    QVector3D position; ///< In screen units, with y down. What lies beyond z = ±1000 is cut off.
    QVector2D texel;    ///< 0 to 1 across the texture.
    QVector4D colour;   ///< RGBA, not premultiplied.
};

/// Upper left, upper right, lower left, lower right.
using Quad = std::array<Vertex, 4>;

/// The whole texture on an upright rectangle.
inline Quad quadOf(const QRectF& rect, const QColor& colour)
{
    const QVector4D rgba(colour.redF(), colour.greenF(), colour.blueF(), colour.alphaF());
    return {{{QVector3D(rect.topLeft()), {0, 0}, rgba},
             {QVector3D(rect.topRight()), {1, 0}, rgba},
             {QVector3D(rect.bottomLeft()), {0, 1}, rgba},
             {QVector3D(rect.bottomRight()), {1, 1}, rgba}}};
}

struct Material {
    QImage texture; ///< Plain white if null. Copies of one QImage share a texture.
    Blending blending = Blending::Normal;
    bool isSilhouette = false;      ///< Takes only the texture's alpha, as a glow does.
    bool wraps = false;             ///< Repeats the texture instead of stretching its edge.
    float alphaCutoff = 1.0F / 256; ///< Fragments up to this alpha are dropped.
    Masking masking = Masking::None;

    friend bool operator==(const Material& a, const Material& b)
    {
        return a.texture.cacheKey() == b.texture.cacheKey() && a.blending == b.blending &&
               a.isSilhouette == b.isSilhouette && a.wraps == b.wraps && a.alphaCutoff == b.alphaCutoff &&
               a.masking == b.masking;
    }
};

/// What one frame shows, back to front.
struct DrawList {
    struct Batch {
        Material material;
        std::vector<Quad> quads;
    };

    QColor background = Qt::black;
    std::vector<Batch> batches;

    void add(const Material& material, const Quad& quad)
    {
        if (batches.empty() || batches.back().material != material) {
            batches.push_back({material, {}});
        }
        batches.back().quads.push_back(quad);
    }
};

} // namespace footwork
