#pragma once

#include <QImage>

namespace footwork {

/// The most pixels that a picture may have, beside the renderer's limit on a side.
constexpr qint64 mostPicturePixels = qint64{4096} * 4096;

/// From the file's header alone. Empty if `readPicture` would refuse it.
QSize pictureSize(const QString& path);

/// Reads a PNG, JPEG, GIF or BMP. Throws a Failure for anything else, and past the limits.
QImage readPicture(const QString& path);

} // namespace footwork
