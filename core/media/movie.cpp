#include "core/media/movie.h"

#include "core/media/media_file.h"
#include "core/text/diagnostic.h"
#include "core/text/text.h"

#include <array>
#include <cmath>
#include <utility>

namespace footwork {
namespace {

/// Containers round their times, so a frame counts as begun this much early.
constexpr Seconds slack(0.0005);

Failure undecodable(const QString& reason)
{
    return {"movie-format", reason};
}

bool isKeyFrame(const AVFrame& frame)
{
#ifdef AV_FRAME_FLAG_KEY // From FFmpeg 6.1. Version 8 has only this.
    return (frame.flags & AV_FRAME_FLAG_KEY) != 0;
#else
    return frame.key_frame != 0;
#endif
}

} // namespace

class Movie::Decoder {
public:
    explicit Decoder(const QString& path) : m_path(path), m_file(std::make_unique<MediaFile>(path, MediaKind::Video))
    {
        openCodec();
        if (!receive(m_current, {})) {
            throw undecodable(Text::tr("None of its frames can be decoded."));
        }
        m_origin = m_current.time;
        size = {m_current.frame->width, m_current.frame->height};
        measure();
        restart();
    }

    Range<Seconds> moveTo(Seconds time, const Progress& progress)
    {
        const Seconds wanted = m_origin + std::clamp(time + slack, Seconds(), length);
        if (wanted < m_current.time || isPastKeyFrame(wanted)) {
            seek(wanted, progress);
        }
        while (m_hasNext && m_next.time <= wanted) {
            progress.throwIfCancelled();
            std::swap(m_current, m_next);
            m_hasNext = receive(m_next, wanted);
        }
        return {m_current.time - m_origin - slack, m_hasNext ? m_next.time - m_origin - slack : length};
    }

    void copyFrame(QSize to, std::span<unsigned char> pixels)
    {
        const AVFrame& frame = *m_current.frame;
        m_scaler.reset(sws_getCachedContext(m_scaler.release(), frame.width, frame.height,
                                            static_cast<AVPixelFormat>(frame.format), to.width(), to.height(),
                                            AV_PIX_FMT_RGB32, SWS_BILINEAR, nullptr, nullptr, nullptr));
        if (!m_scaler) {
            throw undecodable(Text::tr("Its frames cannot be converted."));
        }
        const std::array<unsigned char*, 4> planes{pixels.data()};
        const std::array<int, 4> strides{4 * to.width()};
        sws_scale(m_scaler.get(), frame.data, frame.linesize, 0, frame.height, planes.data(), strides.data());
    }

    QSize size;
    Seconds length;

private:
    struct Picture {
        LibavPointer<AVFrame> frame = owned(av_frame_alloc());
        Seconds time; ///< By the stream's own clock.
    };

    Seconds secondsOf(std::int64_t ticks) const
    {
        return Seconds(static_cast<double>(ticks) * av_q2d(m_file->stream().time_base));
    }
    std::int64_t ticksOf(Seconds time) const { return std::llround(std::floor(time.value / secondsOf(1).value)); }

    void openCodec()
    {
        const AVStream& stream = m_file->stream();
        if (std::int64_t{stream.codecpar->width} * stream.codecpar->height > mostMoviePixels) {
            throw undecodable(Text::tr("Its frames are larger than 4096×2304."));
        }
        const AVCodec* codec = avcodec_find_decoder(stream.codecpar->codec_id);
        m_codec = owned(avcodec_alloc_context3(codec));
        m_codec->max_pixels = 2 * mostMoviePixels;
        if (!codec || avcodec_parameters_to_context(m_codec.get(), stream.codecpar) < 0 ||
            avcodec_open2(m_codec.get(), codec, nullptr) < 0) {
            throw undecodable(Text::tr("There is no decoder for its video."));
        }
        const AVRational rate = stream.r_frame_rate.num > 0 ? stream.r_frame_rate : stream.avg_frame_rate;
        m_frameLength = Seconds(rate.num > 0 && rate.den > 0 ? av_q2d(av_inv_q(rate)) : 0.04);
    }

    /// Headers give no length, or that of the sound, or of a file that has since been cut. The last packets tell.
    void measure()
    {
        const bool hasSought = m_file->seek(ticksOf(m_origin + Seconds(1e5)));
        length = lengthByPackets();
        if (!hasSought || length <= m_frameLength) {
            m_file = std::make_unique<MediaFile>(m_path, MediaKind::Video);
            length = lengthByPackets();
        }
    }

    Seconds lengthByPackets()
    {
        Seconds end;
        while (m_file->read(*m_packet)) {
            // An AVI says only when a frame is decoded, which is some frames before it shows.
            const Seconds decoded = secondsOf(m_packet->dts) + m_frameLength * m_codec->has_b_frames;
            const bool hasTime = m_packet->pts != AV_NOPTS_VALUE || m_packet->dts != AV_NOPTS_VALUE;
            end =
                std::max(end, (hasTime ? std::max(secondsOf(m_packet->pts), decoded) - m_origin : end) + m_frameLength);
        }
        return std::max(end, m_frameLength);
    }

    /// Frames that no other depends on are passed over until shortly before `wanted`.
    bool receive(Picture& picture, std::optional<Seconds> wanted)
    {
        for (;;) {
            const int result = avcodec_receive_frame(m_codec.get(), picture.frame.get());
            if (result == 0) {
                const std::int64_t ticks = picture.frame->best_effort_timestamp;
                m_latest = picture.time = ticks == AV_NOPTS_VALUE ? m_latest + m_frameLength : secondsOf(ticks);
                return true;
            }
            if (m_isDraining) {
                return false;
            }
            m_isDraining = !m_file->read(*m_packet);
            const bool isEarly = wanted && m_packet->pts != AV_NOPTS_VALUE &&
                                 secondsOf(m_packet->pts) + secondsOf(m_packet->duration) + Seconds(0.25) < *wanted;
            m_codec->skip_frame = isEarly ? AVDISCARD_NONREF : AVDISCARD_DEFAULT;
            // A damaged packet is passed over.
            avcodec_send_packet(m_codec.get(), m_isDraining ? nullptr : m_packet.get());
        }
    }

    bool isPastKeyFrame(Seconds wanted) const
    {
        if (!m_hasNext || wanted < m_next.time + Seconds(0.5)) {
            return false;
        }
        const std::optional<std::int64_t> key = m_file->keyFrameBefore(ticksOf(wanted));
        return wanted > m_next.time + Seconds(10) || !key || secondsOf(*key) > m_next.time;
    }

    /// Takes up decoding wherever the file now stands, at the first key frame. False if there is none by `latest`.
    bool resume(Seconds latest)
    {
        avcodec_flush_buffers(m_codec.get());
        m_isDraining = false;
        while (receive(m_next, {}) && m_next.time <= latest) {
            if (isKeyFrame(*m_next.frame) && m_next.frame->best_effort_timestamp != AV_NOPTS_VALUE) {
                std::swap(m_current, m_next);
                m_hasNext = receive(m_next, {});
                return true;
            }
        }
        return false;
    }

    /// Not every container can seek to its very start.
    void restart()
    {
        m_file = std::make_unique<MediaFile>(m_path, MediaKind::Video);
        openCodec();
        m_isDraining = false;
        m_latest = m_origin - m_frameLength;
        if (!receive(m_current, {})) {
            throw undecodable(Text::tr("None of its frames can be decoded."));
        }
        m_hasNext = receive(m_next, {});
    }

    /// A container without an index lands anywhere near, so this backs off until it finds a key frame in time.
    void seek(Seconds wanted, const Progress& progress)
    {
        m_current.time = Seconds(std::numeric_limits<double>::infinity()); // Until it is found, in case of a cancel.
        for (Seconds back; wanted - back >= m_origin; back = back * 2 + Seconds(0.5)) {
            progress.throwIfCancelled();
            if (m_file->seek(ticksOf(wanted - back)) && resume(wanted)) {
                return;
            }
        }
        restart();
    }

    QString m_path;
    std::unique_ptr<MediaFile> m_file;
    LibavPointer<AVCodecContext> m_codec;
    LibavPointer<AVPacket> m_packet = owned(av_packet_alloc());
    LibavPointer<SwsContext> m_scaler;
    Picture m_current;
    Picture m_next;
    bool m_hasNext = false;
    bool m_isDraining = false;
    Seconds m_origin;
    Seconds m_latest;
    Seconds m_frameLength;
};

Movie::Movie(const QString& path) : m_decoder(std::make_unique<Decoder>(path)) {}

Movie::~Movie() = default;

QSize Movie::size() const
{
    return m_decoder->size;
}

Seconds Movie::length() const
{
    return m_decoder->length;
}

Range<Seconds> Movie::moveTo(Seconds time, const Progress& progress)
{
    return m_decoder->moveTo(time, progress);
}

void Movie::copyFrame(QSize size, std::span<unsigned char> pixels)
{
    m_decoder->copyFrame(size, pixels);
}

} // namespace footwork
