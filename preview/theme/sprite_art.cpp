#include "preview/theme/sprite_art.h"

#include "preview/picture_file.h"
#include "preview/theme/passes.h"

namespace footwork::theme {
namespace {

/// Left, top, right and bottom.
using Edges = std::array<double, 4>;

/// The two corners that lie on each edge.
constexpr std::array<std::array<std::size_t, 2>, 4> cornersOnEdge{{{0, 2}, {0, 1}, {1, 3}, {2, 3}}};

constexpr std::size_t opposite(std::size_t edge)
{
    return (edge + 2) % 4;
}

struct Piece {
    Edges crop;
    CornerColours colours;
};

/// The unfaded middle, and a strip for each fade. No strip covers a corner where two would cross.
std::vector<Piece> piecesOf(const Pose& pose)
{
    const TweenState& state = pose.state;
    Piece middle{state.crop, state.diffuse};
    if (std::ranges::none_of(state.fade, [](double fade) { return fade > 0; })) {
        return {middle};
    }
    std::ranges::transform(state.crop, state.fade, middle.crop.begin(), std::plus());
    std::vector pieces{middle};
    for (std::size_t edge = 0; edge < state.fade.size(); ++edge) {
        const std::size_t other = opposite(edge);
        const double both = state.fade[edge] + state.fade[other];
        const double share = both > 0 ? std::min((1 - state.crop[edge] - state.crop[other]) / both, 1.0) : 1;
        if (state.fade[edge] * share <= 0.001) {
            continue;
        }
        Piece strip = middle;
        strip.crop[edge] = state.crop[edge];
        strip.crop[other] = 1 - state.crop[edge] - state.fade[edge] * share;
        const auto faded = [&](Rgba colour) {
            colour[alpha] = 0;
            return pose.dialect == Dialect::Sm39 ? state.fadeColour : colour;
        };
        for (const std::size_t corner : cornersOnEdge[edge]) {
            strip.colours[corner] = faded(state.diffuse[corner]);
        }
        for (const std::size_t corner : cornersOnEdge[other]) {
            strip.colours[corner] = mix(faded(state.diffuse[corner]), state.diffuse[corner], share);
        }
        pieces.push_back(strip);
    }
    return pieces;
}

QRectF rectOf(const Edges& edges)
{
    return {QPointF(edges[0], edges[1]), QPointF(edges[2], edges[3])};
}

/// Triangles that a script has made.
class MeshArt : public ActorArt {
public:
    explicit MeshArt(QImage picture) : m_picture(std::move(picture)) {}

    QSizeF size() const override { return {1, 1}; }
    void draw(DrawList& list, const Pose& pose, double opacity) const override
    {
        const Passes passes(list, pose, opacity);
        for (std::span points(pose.look.art->mesh); points.size() >= 3; points = points.subspan(3)) {
            passes.triangle(points, m_picture);
        }
    }

private:
    QImage m_picture;
};

} // namespace

SpriteArt::SpriteArt(QImage picture, const FrameSheet& sheet, SpriteFile file)
    : m_picture(std::move(picture)), m_sheet(sheet), m_file(std::move(file))
{
}

void SpriteArt::draw(DrawList& list, const Pose& pose, double opacity) const
{
    const Passes passes(list, pose, opacity);
    const QRectF frame = sourceOf(pose.look.sprite);
    const QTransform toSource(frame.width(), 0, 0, frame.height(), frame.left(), frame.top());
    Pose cropped = pose;
    for (const Piece& piece : piecesOf(pose)) {
        cropped.state.crop = piece.crop;
        if (const auto part = cropped.uncropped()) {
            const QRectF area = rectOf(*part);
            const QRectF source(toSource.map(area.topLeft()), toSource.map(area.bottomRight()));
            const Patch patch{area, source, m_picture, piece.colours};
            passes.shadow(patch);
            passes.diffuse(patch);
            passes.glow(patch);
        }
    }
}

QRectF SpriteArt::sourceOf(const SpriteLook& look) const
{
    const int frame = m_file.frameAt(look.firstFrame, look.animationTime, m_sheet.frameCount());
    return (look.textureRect ? rectOf(*look.textureRect) : m_sheet.frameRect(frame)).translated(look.textureShift);
}

SharedArt artOf(const Art& art, const PictureReader& read)
{
    switch (art.kind) {
    case Art::Kind::Picture:
        return std::make_shared<SpriteArt>(read(art.path), art.sheet, art.sprite);
    case Art::Kind::Quad:
        return std::make_shared<SpriteArt>(QImage(), FrameSheet({}, {1, 1}, Dialect::Sm5));
    case Art::Kind::Text:
        return art.font ? textArt(art, read) : plainTextArt(art.text);
    case Art::Kind::Mesh:
        return std::make_shared<MeshArt>(art.path.isEmpty() ? QImage() : read(art.path));
    case Art::Kind::Movie:
    case Art::Kind::Box:
        break;
    }
    return placeholderArt(art.text, art.size);
}

SharedArt pictureArt(const QString& path, Dialect dialect)
{
    const SpriteFile file = readSpriteFile(path, dialect);
    const QImage picture = readPicture(file.picture);
    return std::make_shared<SpriteArt>(picture, FrameSheet(file.picture, picture.size(), dialect), file);
}

} // namespace footwork::theme
