#pragma once

#include "core/progress.h"
#include "core/units.h"

#include <QSize>
#include <QString>

#include <memory>
#include <span>

namespace footwork {

/// The pictures of a local movie, with its first frame at time 0. For one thread at a time.
class Movie {
public:
    /// Throws a Failure when the file is no movie, or has no frame that can be decoded.
    explicit Movie(const QString& path);
    ~Movie();

    QSize size() const;
    Seconds length() const;

    /// Makes the frame that shows at this time the current one, and returns when it shows. The first and the last
    /// frame also stand for the times beyond them. It decodes forward when that is nearer than a key frame.
    Range<Seconds> moveTo(Seconds time, const Progress& progress);
    /// The current frame as opaque 32-bit ARGB, scaled to `size`, whose width is a multiple of `widthStep`.
    void copyFrame(QSize size, std::span<unsigned char> pixels);
    static constexpr int widthStep = 16;

private:
    class Decoder;
    std::unique_ptr<Decoder> m_decoder;
};

} // namespace footwork
