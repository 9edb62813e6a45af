#pragma once

#include "core/media/video_encoder.h"
#include "core/units.h"

#include <QImage>
#include <QTemporaryDir>

#include <optional>

namespace footwork {

/// Writes frames as a GIF, a video or numbered PNGs, by the path's suffix. No file is replaced until it is finished.
/// Throws a Failure for what cannot be written.
class Film {
public:
    /// Ten minutes at 60 frames a second.
    static constexpr int mostFrames = 36'001;

    /// From the first time through the last. Without a rate it is 60 frames a second, or 50 for a GIF, which has no
    /// more.
    Film(QString path, QSize pixels, Range<Seconds> times, std::optional<int> framesPerSecond = {});

    /// Whether the suffix is that of a GIF or a video.
    static bool isMovie(const QString& path);
    /// Frame 7 of `logo.png` is `logo-00007.png`.
    static QString framePath(const QString& path, int frame);

    QSize pixels() const { return m_pixels; }
    /// Empty when all frames have been added.
    std::optional<Seconds> nextTime() const;
    double fractionDone() const { return 1.0 * m_added / m_frames; }
    /// Adding the last one writes the file.
    void add(const QImage& frame);

private:
    void finish();

    QString m_path;
    QSize m_pixels;
    Seconds m_start;
    int m_rate;
    int m_frames;
    int m_added = 0;
    std::optional<VideoEncoder> m_video;
    std::optional<QTemporaryDir> m_draft; ///< Holds the PNGs.
};

void writePng(const QImage& picture, const QString& path);

} // namespace footwork
