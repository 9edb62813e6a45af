#include "preview/picture_file.h"

#include "core/text/text.h"
#include "preview/renderer.h"

#include <QFileInfo>
#include <QImageReader>

namespace footwork {
namespace {

/// Why the file is refused, or nothing.
QString objectionTo(QImageReader& reader)
{
    if (!QFileInfo(reader.fileName()).isFile()) {
        return Text::tr("it is not a file");
    }
    reader.setDecideFormatFromContent(true);
    if (!QByteArrayList{"png", "jpeg", "gif", "bmp"}.contains(reader.format())) {
        return Text::tr("it is not a PNG, JPEG, GIF or BMP picture");
    }
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > largestPictureSide ||
        qint64{size.width()} * size.height() > mostPicturePixels) {
        return Text::tr("it is past the limit of %1 pixels a side and %2 million in all")
            .arg(largestPictureSide)
            .arg(mostPicturePixels >> 20);
    }
    return size.isEmpty() ? Text::tr("it is damaged") : QString();
}

} // namespace

QSize pictureSize(const QString& path)
{
    QImageReader reader(path);
    return objectionTo(reader).isEmpty() ? reader.size() : QSize();
}

QImage readPicture(const QString& path)
{
    QImageReader reader(path);
    const QString objection = objectionTo(reader);
    const QImage picture = objection.isEmpty() ? reader.read() : QImage();
    if (picture.isNull()) {
        throw Failure("unreadable",
                      Text::tr("“%1” cannot be shown: %2.")
                          .arg(QFileInfo(path).fileName(), objection.isEmpty() ? Text::tr("it is damaged") : objection),
                      path);
    }
    return picture.convertToFormat(QImage::Format_ARGB32);
}

} // namespace footwork
