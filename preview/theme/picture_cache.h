#pragma once

#include "core/theme/assets/asset_cache.h"

#include <QImage>

namespace footwork::theme {

/// Adds the pixels to what is kept between scenes. The pictures used longest ago go when it is full.
class PictureCache : public AssetCache {
public:
    static constexpr qsizetype defaultBytes = qsizetype{192} << 20;

    explicit PictureCache(qsizetype bytes = defaultBytes);

    /// Throws a Failure, as `readPicture` does.
    QImage picture(const QString& path);
    qsizetype bytes();

private:
    struct Entry {
        QString stamp;
        QImage picture;
    };

    std::mutex m_mutex;
    QCache<QString, Entry> m_pictures;
};

} // namespace footwork::theme
