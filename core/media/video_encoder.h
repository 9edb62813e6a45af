#pragma once

#include <QSize>

#include <cstdint>
#include <memory>
#include <string>

namespace footwork {

enum class VideoFormat { Gif, Mp4, WebM };

/// Makes a silent movie in memory. Throws a Failure when libav cannot.
class VideoEncoder {
public:
    VideoEncoder(VideoFormat format, QSize pixels, int framesPerSecond);
    ~VideoEncoder();

    /// Rows of 32-bit 0xAARRGGBB pixels, without padding.
    void add(const std::uint8_t* pixels);
    std::string finish();

private:
    class Libav;
    std::unique_ptr<Libav> m_libav;
};

} // namespace footwork
