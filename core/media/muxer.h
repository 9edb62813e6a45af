#pragma once

#include "core/media/libav.h"

#include <string>

namespace footwork {

/// Throws a Failure that says libav cannot encode.
void requireEncoding(bool hasWorked);

/// Encodes one stream into a file that it holds in memory.
class Muxer {
public:
    /// Opens the encoder, which must outlast it. `format` is libav's name for the container.
    Muxer(const char* format, AVCodecContext& encoder);

    void add(const AVFrame* frame);
    std::string finish();

private:
    struct Closer {
        void operator()(AVFormatContext* file) const;
    };

    AVCodecContext& m_encoder;
    std::unique_ptr<AVFormatContext, Closer> m_file;
    LibavPointer<AVPacket> m_packet = owned(av_packet_alloc());
};

} // namespace footwork
