#pragma once

#include <memory>
#include <new>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libavutil/crc.h>
#include <libswresample/swresample.h>
#include <libswscale/swscale.h>
}

namespace footwork {

struct LibavDeleter {
    void operator()(AVCodecContext* codec) const { avcodec_free_context(&codec); }
    void operator()(AVFormatContext* format) const { avformat_close_input(&format); }
    void operator()(AVFrame* frame) const { av_frame_free(&frame); }
    void operator()(AVPacket* packet) const { av_packet_free(&packet); }
    void operator()(SwrContext* converter) const { swr_free(&converter); }
    void operator()(SwsContext* scaler) const { sws_freeContext(scaler); }
    void operator()(AVIOContext* io) const
    {
        av_free(io->buffer);
        avio_context_free(&io);
    }
};

template <class T>
using LibavPointer = std::unique_ptr<T, LibavDeleter>;

/// Takes what a libav function has just allocated.
template <class T>
LibavPointer<T> owned(T* allocated)
{
    if (!allocated) {
        throw std::bad_alloc();
    }
    return LibavPointer<T>(allocated);
}

} // namespace footwork
