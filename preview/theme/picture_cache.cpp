#include "preview/theme/picture_cache.h"

#include "preview/picture_file.h"

namespace footwork::theme {

PictureCache::PictureCache(qsizetype bytes) : AssetCache(pictureSize), m_pictures(bytes) {}

QImage PictureCache::picture(const QString& path)
{
    const QString stamp = stampOf(path);
    {
        const std::scoped_lock lock(m_mutex);
        if (const Entry* known = m_pictures[path]; known && known->stamp == stamp) {
            return known->picture;
        }
    }
    QImage picture = readPicture(path);
    const std::scoped_lock lock(m_mutex);
    m_pictures.insert(path, new Entry{stamp, picture}, picture.sizeInBytes());
    return picture;
}

qsizetype PictureCache::bytes()
{
    const std::scoped_lock lock(m_mutex);
    return m_pictures.totalCost();
}

} // namespace footwork::theme
