#include "preview/theme/passes.h"

namespace footwork::theme {
namespace {

Blending blendingOf(BlendMode mode)
{
    switch (mode) {
    case BlendMode::Normal:
        return Blending::Normal;
    case BlendMode::Add:
        return Blending::Add;
    case BlendMode::Subtract:
        return Blending::Subtract;
    case BlendMode::Modulate:
        return Blending::Modulate;
    case BlendMode::CopySrc:
        return Blending::Copy;
    case BlendMode::AlphaMultiply:
        return Blending::AlphaMultiply;
    case BlendMode::WeightedMultiply:
        return Blending::WeightedMultiply;
    case BlendMode::InvertDest:
        return Blending::InvertDest;
    case BlendMode::NoEffect:
    case BlendMode::AlphaMask: // These two change only the screen's alpha, which nobody sees.
    case BlendMode::AlphaKnockOut:
        break;
    }
    return Blending::None;
}

bool showsAnything(const CornerColours& colours)
{
    return std::ranges::any_of(colours, [](const Rgba& colour) { return colour[alpha] > 0; });
}

bool isCulled(const Quad& quad, CullMode mode)
{
    const float facing =
        QVector3D::crossProduct(quad[1].position - quad[0].position, quad[2].position - quad[0].position).z();
    // A script can make a position that is no number.
    return !std::isfinite(facing) || (mode == CullMode::Back && facing < 0) || (mode == CullMode::Front && facing > 0);
}

} // namespace

Passes::Passes(DrawList& list, const Pose& pose, double opacity) : m_list(&list), m_pose(&pose), m_opacity(opacity)
{
    m_material.blending = blendingOf(pose.look.blend);
    m_material.wraps = pose.look.sprite.wrapsTexture;
    const MaskLook& mask = pose.look.mask;
    if (mask.writes) {
        m_material.masking = Masking::Write;
    } else if (mask.test != MaskLook::Test::Off) {
        m_material.masking = mask.test == MaskLook::Test::Inside ? Masking::Inside : Masking::Outside;
    }
    if (pose.dialect != Dialect::Sm5) {
        m_material.alphaCutoff = 0.01F;
    }
}

void Passes::shadow(const Patch& patch) const
{
    if (!m_pose->look.shadow.isNull() && showsAnything(patch.colours)) {
        Rgba colour = m_pose->look.shadowColour;
        colour[alpha] *= patch.colours[0][alpha];
        add(patch, m_material, allCorners(colour), m_pose->look.shadow);
    }
}

void Passes::diffuse(const Patch& patch) const
{
    if (showsAnything(patch.colours)) {
        add(patch, m_material, patch.colours);
    }
}

void Passes::glow(const Patch& patch) const
{
    if (m_pose->state.glow[alpha] > 0.0001) {
        Material material = m_material;
        if (m_pose->state.glowBrightens) {
            material.blending = Blending::Add;
        } else {
            material.isSilhouette = true;
        }
        add(patch, material, allCorners(m_pose->state.glow));
    }
}

void Passes::add(const Patch& patch, Material material, const CornerColours& colours, QPointF shift) const
{
    const auto cornersOf = [](const QRectF& r) {
        return std::array{r.topLeft(), r.topRight(), r.bottomLeft(), r.bottomRight()};
    };
    const std::array area = cornersOf(patch.area);
    const std::array source = cornersOf(patch.source);
    Quad quad;
    for (std::size_t i = 0; i < quad.size(); ++i) {
        const auto [x, y, z] = m_pose->place(area[i].x(), area[i].y());
        quad[i] = vertex({x + shift.x(), y + shift.y(), z}, source[i], colours[i]);
    }
    add(quad, std::move(material), patch.picture);
}

void Passes::triangle(std::span<const MeshPoint> points, const QImage& picture) const
{
    std::array<Vertex, 3> corners;
    std::ranges::transform(points.first(corners.size()), corners.begin(), [this](MeshPoint point) {
        std::ranges::transform(point.colour, m_pose->state.diffuse[0], point.colour.begin(), std::multiplies());
        return vertex(m_pose->place(point.place), point.texel, point.colour);
    });
    add({corners[0], corners[1], corners[2], corners[1]}, m_material, picture);
}

Vertex Passes::vertex(const Vector3& place, QPointF texel, const Rgba& colour) const
{
    const auto narrow = [](double value) { return static_cast<float>(value); };
    const auto [red, green, blue, opacity] = colour;
    return {{narrow(place[0]), narrow(place[1]), narrow(place[2])},
            QVector2D(texel),
            {narrow(red), narrow(green), narrow(blue), narrow(std::min(opacity, 1.0) * m_opacity)}};
}

void Passes::add(const Quad& quad, Material material, const QImage& picture) const
{
    if (m_pose->look.isVisible && !isCulled(quad, m_pose->look.cull)) {
        material.texture = picture;
        m_list->add(material, quad);
    }
}

} // namespace footwork::theme
