#include "editor/pack/banners.h"

#include "preview/picture_file.h"

#include <QApplication>

namespace footwork {

QPixmap Banners::at(const QString& path)
{
    if (const QPixmap* known = m_known.object(path)) {
        return *known;
    }
    // About two screens full. The rest have been scrolled past.
    constexpr qsizetype mostWanted = 128;
    m_wanted.removeOne(path);
    m_wanted += path;
    if (m_wanted.size() > mostWanted) {
        m_wanted.removeFirst();
    }
    readNext();
    return {};
}

void Banners::readNext()
{
    if (m_reader.isBusy() || m_wanted.isEmpty()) {
        return;
    }
    const QString path = m_wanted.back();
    const qreal ratio = qApp->devicePixelRatio();
    const auto read = [path, size = m_size * ratio](const Progress&) {
        try {
            return readPicture(path).scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
        } catch (const Failure&) {
            return QImage();
        }
    };
    m_reader.start(read, [this, path, ratio](QImage picture) {
        picture.setDevicePixelRatio(ratio);
        m_known.insert(path, new QPixmap(QPixmap::fromImage(std::move(picture))));
        m_wanted.removeOne(path);
        readNext();
        m_arrived();
    });
}

} // namespace footwork
