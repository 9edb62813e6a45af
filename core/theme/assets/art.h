#pragma once

#include "core/theme/actors/geometry.h"
#include "core/theme/assets/bitmap_font.h"
#include "core/theme/assets/frame_sheet.h"
#include "core/theme/assets/sprite_file.h"

#include <memory>

namespace footwork::theme {

struct MeshPoint {
    Vector3 place{}; ///< From the actor's own.
    Rgba colour = white;
    QPointF texel;
};

/// What an actor shows, without its pixels.
struct Art {
    enum class Kind {
        Picture,
        Movie,
        Quad,
        Text,
        Mesh, ///< Triangles, with the picture at `path` on them if there is one.
        Box,  ///< A labelled stand-in for what cannot be drawn.
    };

    Kind kind = Kind::Box;
    QString path; ///< Of the picture, movie or font.
    QString text; ///< What a text says before any `settext`, or a box's label.
    QSizeF size;  ///< Unzoomed.
    QString note; ///< For the user: which file it is, or why there is none.
    FrameSheet sheet;
    SpriteFile sprite;
    std::shared_ptr<const BitmapFont> font; ///< Null for text in the system's font.
    std::vector<MeshPoint> mesh;            ///< Three for each triangle.
};

/// What the user wants an element shown as. With neither, the theme's own graphic or font is looked for.
struct ArtChoice {
    QString picture;
    QString text;

    friend bool operator==(const ArtChoice&, const ArtChoice&) = default;
};

} // namespace footwork::theme
