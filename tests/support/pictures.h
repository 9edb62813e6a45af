#pragma once

#include <QDir>
#include <QImage>
#include <QTest>

namespace footwork {

/// Writes a picture of one colour, and makes the folders that it needs.
inline void writePicture(const QString& file, const QColor& colour, QSize size = {64, 48})
{
    QDir().mkpath(QFileInfo(file).path());
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(colour);
    QVERIFY(picture.save(file));
}

} // namespace footwork
