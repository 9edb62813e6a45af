#include "core/media/muxer.h"

#include "core/text/diagnostic.h"
#include "core/text/text.h"

namespace footwork {

void requireEncoding(bool hasWorked)
{
    if (!hasWorked) {
        throw Failure("encoding", Text::tr("libav cannot encode this."));
    }
}

void Muxer::Closer::operator()(AVFormatContext* file) const
{
    std::uint8_t* bytes = nullptr;
    avio_close_dyn_buf(file->pb, &bytes);
    av_free(bytes);
    avformat_free_context(file);
}

Muxer::Muxer(const char* format, AVCodecContext& encoder) : m_encoder(encoder)
{
    AVFormatContext* file = nullptr;
    requireEncoding(avformat_alloc_output_context2(&file, nullptr, format, nullptr) >= 0);
    m_file.reset(file);
    if ((file->oformat->flags & AVFMT_GLOBALHEADER) != 0) {
        encoder.flags |= AV_CODEC_FLAG_GLOBAL_HEADER;
    }
    AVStream* stream = avformat_new_stream(file, nullptr);
    requireEncoding(stream && avcodec_open2(&encoder, nullptr, nullptr) >= 0 && avio_open_dyn_buf(&file->pb) >= 0 &&
                    avcodec_parameters_from_context(stream->codecpar, &encoder) >= 0);
    stream->time_base = encoder.time_base;
    requireEncoding(avformat_write_header(file, nullptr) >= 0);
}

void Muxer::add(const AVFrame* frame)
{
    requireEncoding(avcodec_send_frame(&m_encoder, frame) >= 0);
    while (avcodec_receive_packet(&m_encoder, m_packet.get()) >= 0) {
        if (m_encoder.codec_type == AVMEDIA_TYPE_VIDEO) {
            m_packet->duration = 1;
        }
        av_packet_rescale_ts(m_packet.get(), m_encoder.time_base, m_file->streams[0]->time_base);
        requireEncoding(av_interleaved_write_frame(m_file.get(), m_packet.get()) >= 0);
    }
}

std::string Muxer::finish()
{
    add(nullptr);
    requireEncoding(av_write_trailer(m_file.get()) >= 0);
    std::uint8_t* bytes = nullptr;
    const int size = avio_get_dyn_buf(m_file->pb, &bytes);
    return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

} // namespace footwork
