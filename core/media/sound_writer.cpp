#include "core/media/sound_writer.h"

#include "core/text/diagnostic.h"
#include "core/text/text.h"

namespace footwork {
namespace {

/// A higher rate adds nothing that can be heard, and at 96 kHz an hour would take 1.4 GB.
int heldRate(int fileRate)
{
    constexpr int highest = 48'000;
    constexpr int compactDisc = 44'100;
    return std::min(fileRate, fileRate % compactDisc == 0 ? compactDisc : highest);
}

} // namespace

void SoundWriter::shift(AudioFrame frames)
{
    m_shift += frames;
    m_position += frames;
}

void SoundWriter::write(const AVFrame& frame)
{
    if (m_sound.sampleRate() == 0) {
        // An impossible rate is left for the sound to refuse.
        m_sound.start(frame.sample_rate > Sound::highestSampleRate ? frame.sample_rate : heldRate(frame.sample_rate));
    }
    if (m_shift > AudioFrame()) {
        const std::int64_t gap = av_rescale(m_shift.value, m_sound.sampleRate(), frame.sample_rate);
        m_sound.append(std::vector<StereoSample>(static_cast<std::size_t>(gap)));
        m_shift = {};
    }
    prepareFor(frame);
    convert(const_cast<const std::uint8_t**>(frame.extended_data), frame.nb_samples);
    m_position += AudioFrame(frame.nb_samples);
}

void SoundWriter::finish()
{
    if (m_converter) {
        convert(nullptr, 0);
    }
}

void SoundWriter::convert(const std::uint8_t** planes, int count)
{
    const int room = std::max(swr_get_out_samples(m_converter.get(), count), 0);
    m_buffer.resize(static_cast<std::size_t>(room));
    auto* output = reinterpret_cast<std::uint8_t*>(m_buffer.data());
    const int converted = swr_convert(m_converter.get(), &output, room, planes, count);
    m_buffer.resize(static_cast<std::size_t>(std::max(converted, 0)));

    const std::int64_t cut = std::min<std::int64_t>(-m_shift.value, std::ssize(m_buffer));
    m_shift += AudioFrame(cut);
    m_sound.append(std::span(m_buffer).subspan(static_cast<std::size_t>(cut)));
}

void SoundWriter::prepareFor(const AVFrame& frame)
{
    const Input input{frame.sample_rate, frame.ch_layout.nb_channels, frame.format};
    if (input == m_input) {
        return;
    }
    m_input = input;
    AVChannelLayout stereo{};
    av_channel_layout_default(&stereo, 2);
    AVChannelLayout layout = frame.ch_layout;
    if (layout.order != AV_CHANNEL_ORDER_NATIVE || input.channels <= 2) {
        av_channel_layout_default(&layout, input.channels);
    }
    SwrContext* converter = nullptr;
    int result = swr_alloc_set_opts2(&converter, &stereo, AV_SAMPLE_FMT_S16, m_sound.sampleRate(), &layout,
                                     static_cast<AVSampleFormat>(input.format), input.sampleRate, 0, nullptr);
    m_converter.reset(converter);
    if (result >= 0 && input.channels == 1) {
        constexpr std::array unchangedLevel{1.0, 1.0};
        result = swr_set_matrix(converter, unchangedLevel.data(), 1);
    }
    if (result < 0 || swr_init(converter) < 0) {
        throw Failure("audio-channels", Text::tr("Its %1 channels cannot be mixed to stereo.").arg(input.channels));
    }
}

} // namespace footwork
