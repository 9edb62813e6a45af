#include "core/media/video_encoder.h"

#include "core/media/muxer.h"

#include <libimagequant.h>

#include <array>
#include <span>
#include <vector>

extern "C" {
#include <libavutil/opt.h>
}

namespace footwork {
namespace {

struct Codec {
    const char* container;
    const char* encoder;
    const char* options;
};

/// In the order of VideoFormat.
constexpr std::array<Codec, 3> codecs{{{"gif", "gif", ""},
                                       {"mp4", "libx264", "crf=17:preset=veryfast"},
                                       {"webm", "libvpx-vp9", "crf=24:b=0:deadline=realtime:cpu-used=6"}}};

LibavPointer<AVCodecContext> encoderFor(VideoFormat format, QSize pixels, int framesPerSecond)
{
    av_log_set_level(AV_LOG_QUIET);
    const Codec& codec = codecs.at(static_cast<std::size_t>(format));
    const AVCodec* found = avcodec_find_encoder_by_name(codec.encoder);
    requireEncoding(found != nullptr);
    auto encoder = owned(avcodec_alloc_context3(found));
    // Colour is stored for blocks of two by two.
    const int block = format == VideoFormat::Gif ? 1 : 2;
    encoder->width = (pixels.width() + block - 1) / block * block;
    encoder->height = (pixels.height() + block - 1) / block * block;
    encoder->pix_fmt = format == VideoFormat::Gif ? AV_PIX_FMT_PAL8 : AV_PIX_FMT_YUV420P;
    encoder->colorspace = AVCOL_SPC_SMPTE170M;
    encoder->time_base = {1, framesPerSecond};
    encoder->thread_count = 0;
    requireEncoding(av_set_options_string(encoder.get(), codec.options, "=", ":") >= 0);
    return encoder;
}

/// Gives the frame a palette of its own best 256 colours.
void quantise(const std::uint8_t* pixels, AVFrame& frame)
{
    std::vector<liq_color> colours;
    const auto count = static_cast<std::size_t>(frame.width) * static_cast<std::size_t>(frame.height);
    colours.reserve(count);
    for (const std::uint32_t pixel : std::span(reinterpret_cast<const std::uint32_t*>(pixels), count)) {
        colours.push_back({static_cast<std::uint8_t>(pixel >> 16), static_cast<std::uint8_t>(pixel >> 8),
                           static_cast<std::uint8_t>(pixel), 255});
    }
    const std::unique_ptr<liq_attr, void (*)(liq_attr*)> options(liq_attr_create(), liq_attr_destroy);
    liq_set_speed(options.get(), 10);
    const std::unique_ptr<liq_image, void (*)(liq_image*)> image(
        liq_image_create_rgba(options.get(), colours.data(), frame.width, frame.height, 0), liq_image_destroy);
    const std::unique_ptr<liq_result, void (*)(liq_result*)> result(liq_quantize_image(options.get(), image.get()),
                                                                    liq_result_destroy);
    std::vector<unsigned char*> rows;
    rows.reserve(static_cast<std::size_t>(frame.height));
    for (std::ptrdiff_t row = 0; row < frame.height; ++row) {
        rows.push_back(frame.data[0] + row * frame.linesize[0]);
    }
    requireEncoding(liq_write_remapped_image_rows(result.get(), image.get(), rows.data()) == LIQ_OK);
    auto* palette = reinterpret_cast<std::uint32_t*>(frame.data[1]);
    for (const liq_color& colour : liq_get_palette(result.get())->entries) {
        *palette++ = 0xff000000U | static_cast<std::uint32_t>(colour.r << 16 | colour.g << 8 | colour.b);
    }
}

} // namespace

class VideoEncoder::Libav {
public:
    Libav(VideoFormat format, QSize pixels, int framesPerSecond)
        : m_pixels(pixels),
          m_encoder(encoderFor(format, pixels, framesPerSecond)),
          m_muxer(codecs.at(static_cast<std::size_t>(format)).container, *m_encoder)
    {
        m_frame->format = m_encoder->pix_fmt;
        m_frame->width = m_encoder->width;
        m_frame->height = m_encoder->height;
        m_frame->pts = 0;
        requireEncoding(av_frame_get_buffer(m_frame.get(), 0) >= 0);
        if (format != VideoFormat::Gif) {
            m_scaler =
                owned(sws_getContext(pixels.width(), pixels.height(), AV_PIX_FMT_RGB32, m_frame->width, m_frame->height,
                                     m_encoder->pix_fmt, SWS_BILINEAR, nullptr, nullptr, nullptr));
        }
    }

    void add(const std::uint8_t* pixels)
    {
        requireEncoding(av_frame_make_writable(m_frame.get()) >= 0);
        if (m_scaler) {
            const std::array<const std::uint8_t*, 4> planes{pixels};
            const std::array<int, 4> strides{4 * m_pixels.width()};
            sws_scale(m_scaler.get(), planes.data(), strides.data(), 0, m_pixels.height(), m_frame->data,
                      m_frame->linesize);
        } else {
            quantise(pixels, *m_frame);
        }
        m_muxer.add(m_frame.get());
        ++m_frame->pts;
    }

    std::string finish() { return m_muxer.finish(); }

private:
    QSize m_pixels;
    LibavPointer<AVCodecContext> m_encoder;
    Muxer m_muxer;
    LibavPointer<AVFrame> m_frame = owned(av_frame_alloc());
    LibavPointer<SwsContext> m_scaler;
};

VideoEncoder::VideoEncoder(VideoFormat format, QSize pixels, int framesPerSecond)
    : m_libav(std::make_unique<Libav>(format, pixels, framesPerSecond))
{
}

VideoEncoder::~VideoEncoder() = default;

void VideoEncoder::add(const std::uint8_t* pixels)
{
    m_libav->add(pixels);
}

std::string VideoEncoder::finish()
{
    return m_libav->finish();
}

} // namespace footwork
