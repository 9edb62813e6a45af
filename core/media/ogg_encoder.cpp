#include "core/media/ogg_encoder.h"

#include "core/media/muxer.h"

namespace footwork {
namespace {

constexpr int channels = 2;

LibavPointer<AVCodecContext> vorbisEncoder(int sampleRate)
{
    constexpr int quality = 6;
    const AVCodec* vorbis = avcodec_find_encoder_by_name("libvorbis");
    requireEncoding(vorbis != nullptr);
    auto encoder = owned(avcodec_alloc_context3(vorbis));
    encoder->sample_rate = sampleRate;
    encoder->sample_fmt = AV_SAMPLE_FMT_FLTP;
    encoder->time_base = {1, sampleRate};
    encoder->flags |= AV_CODEC_FLAG_QSCALE;
    encoder->global_quality = quality * FF_QP2LAMBDA;
    av_channel_layout_default(&encoder->ch_layout, channels);
    return encoder;
}

LibavPointer<AVFrame> frameFor(const AVCodecContext& encoder)
{
    auto frame = owned(av_frame_alloc());
    frame->format = encoder.sample_fmt;
    frame->nb_samples = encoder.frame_size;
    av_channel_layout_default(&frame->ch_layout, channels);
    requireEncoding(av_frame_get_buffer(frame.get(), 0) >= 0);
    return frame;
}

void fill(AVFrame& frame, const Sound& sound, AudioFrame start)
{
    requireEncoding(av_frame_make_writable(&frame) >= 0);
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
    const auto encoder = vorbisEncoder(sound.sampleRate());
    Muxer file("ogg", *encoder);
    const auto frame = frameFor(*encoder);
    for (AudioFrame start; start < sound.frames(); start += AudioFrame(encoder->frame_size)) {
        progress.throwIfCancelled();
        fill(*frame, sound, start);
        file.add(frame.get());
    }
    return file.finish();
}

} // namespace footwork
