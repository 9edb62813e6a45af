#pragma once

#include "core/theme/dialect.h"

#include <QRectF>

namespace footwork::theme {

/// How the hints in a picture's name divide and size it.
struct FrameSheet {
    FrameSheet() = default;
    FrameSheet(const QString& path, QSize pixels, Dialect dialect);

    int columns = 1;
    int rows = 1;
    QSizeF size; ///< Of the whole picture, in screen units.

    int frameCount() const { return columns * rows; }
    QSizeF frameSize() const { return {size.width() / columns, size.height() / rows}; }
    /// In 0..1 of the picture. Frames run row by row.
    QRectF frameRect(int frame) const;
};

/// A file's name without its folder, extension and hints.
QString nameWithoutHints(const QString& path);

} // namespace footwork::theme
