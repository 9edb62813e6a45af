#include "core/media/ogg_encoder.h"

#include "core/media/libav.h"
#include "core/text/diagnostic.h"
#include "core/text/text.h"

#include <QScopeGuard>

namespace footwork {
namespace {

constexpr int channels = 2;

void require(bool hasWorked)
{
    if (!hasWorked) {
        throw Failure("audio-encoding", Text::tr("libav cannot encode this sound as Ogg Vorbis."));
    }
}

LibavPointer<AVCodecContext> openEncoder(int sampleRate)
{
    constexpr int quality = 6;
    const AVCodec* vorbis = avcodec_find_encoder_by_name("libvorbis");
    require(vorbis != nullptr);
    auto encoder = owned(avcodec_alloc_context3(vorbis));
    encoder->sample_rate = sampleRate;
    encoder->sample_fmt = AV_SAMPLE_FMT_FLTP;
    encoder->time_base = {1, sampleRate};
    encoder->flags |= AV_CODEC_FLAG_QSCALE | AV_CODEC_FLAG_GLOBAL_HEADER;
    encoder->global_quality = quality * FF_QP2LAMBDA;
    av_channel_layout_default(&encoder->ch_layout, channels);
    require(avcodec_open2(encoder.get(), vorbis, nullptr) >= 0);
    return encoder;
}

LibavPointer<AVFrame> frameFor(const AVCodecContext& encoder)
{
    auto frame = owned(av_frame_alloc());
    frame->format = encoder.sample_fmt;
    frame->nb_samples = encoder.frame_size;
    av_channel_layout_default(&frame->ch_layout, channels);
    require(av_frame_get_buffer(frame.get(), 0) >= 0);
    return frame;
}

void fill(AVFrame& frame, const Sound& sound, AudioFrame start)
{
    require(av_frame_make_writable(&frame) >= 0);
    frame.pts = start.value;
    frame.nb_samples = static_cast<int>(std::min<std::int64_t>(frame.nb_samples, (sound.frames() - start).value));
    for (int channel = 0; channel < channels; ++channel) {
        auto* samples = reinterpret_cast<float*>(frame.extended_data[channel]);
        for (int i = 0; i < frame.nb_samples; ++i) {
            samples[i] = sound.sample(start + AudioFrame(i), channel);
        }
    }
}

} // namespace

std::string encodeOgg(const Sound& sound, const Progress& progress)
{
    const auto encoder = openEncoder(sound.sampleRate());
    AVFormatContext* file = nullptr;
    require(avformat_alloc_output_context2(&file, nullptr, "ogg", nullptr) >= 0);
    const auto freeFile = qScopeGuard([file] { avformat_free_context(file); });
    require(avio_open_dyn_buf(&file->pb) >= 0);
    std::uint8_t* bytes = nullptr;
    const auto freeBytes = qScopeGuard([&] {
        avio_close_dyn_buf(file->pb, &bytes);
        av_free(bytes);
    });
    AVStream* stream = avformat_new_stream(file, nullptr);
    require(stream && avcodec_parameters_from_context(stream->codecpar, encoder.get()) >= 0 &&
            avformat_write_header(file, nullptr) >= 0);

    const auto packet = owned(av_packet_alloc());
    const auto encode = [&](const AVFrame* frame) {
        require(avcodec_send_frame(encoder.get(), frame) >= 0);
        while (avcodec_receive_packet(encoder.get(), packet.get()) >= 0) {
            av_packet_rescale_ts(packet.get(), encoder->time_base, stream->time_base);
            require(av_interleaved_write_frame(file, packet.get()) >= 0);
        }
    };
    const auto frame = frameFor(*encoder);
    for (AudioFrame start; start < sound.frames(); start += AudioFrame(encoder->frame_size)) {
        progress.throwIfCancelled();
        fill(*frame, sound, start);
        encode(frame.get());
    }
    encode(nullptr);
    require(av_write_trailer(file) >= 0);
    const int size = avio_get_dyn_buf(file->pb, &bytes);
    return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(size)};
}

} // namespace footwork
