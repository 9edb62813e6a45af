#pragma once

#include "core/media/libav.h"
#include "core/units.h"

#include <QFile>

#include <optional>

namespace footwork {

constexpr std::int64_t mostMoviePixels = std::int64_t{4096} * 2304;

enum class MediaKind { Audio, Video };

/// One stream of a local file, opened for libav. Qt reads the bytes, so libav never interprets the path or opens
/// anything.
class MediaFile {
public:
    /// Throws `Failure` when the file cannot be read or holds no such stream.
    explicit MediaFile(const QString& path, MediaKind kind = MediaKind::Audio);

    const AVFormatContext& format() const { return *m_format; }
    const AVStream& stream() const { return *m_stream; }
    /// Empty when the headers do not say. A guess from the first frames' bit rate can be many times too long.
    std::optional<Seconds> statedLength() const;

    /// Empty when the file has no such tag.
    QString tag(const char* name) const;
    /// Replaces `packet` with the next one of the stream, passing over damage. False at the end of the file.
    /// Throws `Failure` when the file cannot be read.
    bool read(AVPacket& packet);
    /// To about the last key frame at or before a time in the stream's ticks. False if the format cannot seek.
    bool seek(std::int64_t ticks);
    /// Empty if the file has no index that says.
    std::optional<std::int64_t> keyFrameBefore(std::int64_t ticks) const;

private:
    QFile m_file;
    LibavPointer<AVIOContext> m_io;
    LibavPointer<AVFormatContext> m_format;
    AVStream* m_stream = nullptr;
};

/// As stated, or else counted from the packets, with nothing decoded. Throws `Failure`.
Seconds lengthOfSound(const QString& path);

} // namespace footwork
