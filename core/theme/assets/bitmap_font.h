#pragma once

#include "core/theme/assets/font_page.h"
#include "core/theme/assets/theme_files.h"

namespace footwork::theme {

/// A font's own glyphs, over those of its imports, over those of `Common default`.
struct BitmapFont {
    Glyphs glyphs;
    int height = 0; ///< From the top of a line to its baseline.
    int lineSpacing = 0;
    QStringList files; ///< That it was read from, and their folders.

    /// Falls back on the glyph `default`. Null if there is none.
    const Glyph* glyphFor(const QString& character) const;
};

/// The size of a picture in pixels. Empty if it cannot be used.
using PictureSizer = std::function<QSize(const QString& path)>;

/// `path` is the font's .ini or one of its sheets. Throws a Failure if neither it nor its imports have a sheet.
BitmapFont loadBitmapFont(const QString& path, const ThemeFiles& files, const PictureSizer& sizeOf);

} // namespace footwork::theme
