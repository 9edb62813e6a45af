#pragma once

#include "core/media/libav.h"

#include <QFile>

namespace footwork {

/// A local audio file, opened for libav. Qt reads the bytes, so libav never interprets the path or opens anything.
class MediaFile {
public:
    /// Throws `Failure` when the file cannot be read or holds no audio.
    explicit MediaFile(const QString& path);

    const AVFormatContext& format() const { return *m_format; }
    const AVStream& audio() const { return *m_audio; }
    /// Empty when the file has no such tag.
    QString tag(const char* name) const;
    /// Replaces `packet` with the next one of the audio, passing over damage. False at the end of the file.
    /// Throws `Failure` when the file cannot be read.
    bool read(AVPacket& packet);

private:
    QFile m_file;
    LibavPointer<AVIOContext> m_io;
    LibavPointer<AVFormatContext> m_format;
    AVStream* m_audio = nullptr;
};

} // namespace footwork
