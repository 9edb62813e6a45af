#pragma once

#include "editor/shell/worker.h"

#include <QCache>
#include <QPixmap>

namespace footwork {

/// Small copies of pictures. They are read in the background, first those that were asked for last.
class Banners {
public:
    Banners(QSize size, std::function<void()> arrived) : m_size(size), m_arrived(std::move(arrived)) {}

    /// Null until it has been read, and for a file that is no picture.
    QPixmap at(const QString& path);
    void forget(const QString& path) { m_known.remove(path); }

private:
    void readNext();

    QSize m_size;
    std::function<void()> m_arrived;
    QCache<QString, QPixmap> m_known{500};
    QStringList m_wanted;
    Worker m_reader;
};

} // namespace footwork
