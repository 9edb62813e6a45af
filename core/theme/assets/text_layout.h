#pragma once

#include "core/theme/actors/pose.h"
#include "core/theme/assets/bitmap_font.h"

namespace footwork::theme {

/// The rest of a longer text is left out.
constexpr int longestText = 2000;

struct PlacedGlyph {
    const Glyph* glyph; ///< Lasts as long as the font.
    QRectF box;         ///< From the upper left of the text.
};

struct TextLayout {
    QSizeF size;
    std::vector<PlacedGlyph> glyphs;
};

/// Each line is aligned on its own, by `align` from 0 (left) to 1. `&NAME;` is the font's glyph of that alias.
TextLayout layOutText(const BitmapFont& font, const QString& text, const TextLook& look, double align);

} // namespace footwork::theme
