#pragma once

#include "core/theme/assets/frame_sheet.h"
#include "core/theme/metrics_file.h"

#include <QHash>

namespace footwork::theme {

struct Glyph {
    QString sheet;       ///< The picture's path.
    QString strokeSheet; ///< Its outline, in the same layout, if there is one.
    QRectF source;       ///< In 0..1 of the sheet.
    QRectF box;          ///< From the pen's place on the baseline.
    int advance = 0;
};

/// By the character itself, or by an alias in lower case, such as `default` or `start`.
using Glyphs = QHash<QString, Glyph>;

/// One sheet of a font, cut up by the font's settings.
struct FontPage {
    Glyphs glyphs;
    int height = 0; ///< From the top of a line to its baseline.
    int lineSpacing = 0;
};

/// `name` is the page's group in the .ini.
FontPage readFontPage(const MetricsFile& ini, const QString& name, const FrameSheet& grid, const QString& sheet,
                      const QString& strokeSheet);

/// The characters of a text, with a surrogate pair as one.
QStringList charactersOf(const QString& text);

} // namespace footwork::theme
