#pragma once

#include <QPainter>
#include <QPixmapCache>

namespace footwork {

/// Text and smooth edges are slow to draw, and the same few come round on every frame. `look` names all
/// that the drawing depends on but its size.
template <class Draw>
void drawCached(QPainter& painter, const QRect& rect, const QString& look, Draw draw)
{
    const double ratio = painter.device()->devicePixelRatioF();
    const QString key =
        QString::asprintf("timeline:%d:%d:%d:", rect.width(), rect.height(), qRound(1000 * ratio)) + look;
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap(rect.size() * ratio);
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter inner(&picture);
        inner.setRenderHint(QPainter::Antialiasing);
        draw(inner, QRect({}, rect.size()));
        inner.end();
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(rect.topLeft(), picture);
}

} // namespace footwork
