#include "core/media/media_file.h"

#include "core/text/diagnostic.h"
#include "core/text/text.h"

#include <QFileInfo>

#include <mutex>
#include <span>
#include <vector>

namespace footwork {
namespace {

int readBytes(void* file, std::uint8_t* buffer, int size)
{
    const qint64 count = static_cast<QFile*>(file)->read(reinterpret_cast<char*>(buffer), size);
    if (count < 0) {
        return AVERROR(EIO);
    }
    return count == 0 ? AVERROR_EOF : static_cast<int>(count);
}

std::int64_t seekTo(void* opaque, std::int64_t offset, int whence)
{
    auto& file = *static_cast<QFile*>(opaque);
    if (whence == AVSEEK_SIZE) {
        return file.size();
    }
    // libav turns relative seeks into absolute ones before it gets here.
    return whence == SEEK_SET && offset >= 0 && file.seek(offset) ? offset : AVERROR(EINVAL);
}

Failure unreadable(const QString& reason)
{
    return {"audio-unreadable", reason};
}

Failure notOfKind(MediaKind kind)
{
    if (kind == MediaKind::Video) {
        return {"movie-format", Text::tr("It is not a movie in a format that the game plays, or it is badly damaged.")};
    }
    return {"audio-format", Text::tr("It is not Ogg Vorbis, MP3, WAV, FLAC or Opus audio, or it is badly damaged.")};
}

bool isOfKind(const AVStream& stream, MediaKind kind)
{
    const AVCodecParameters& codec = *stream.codecpar;
    return kind == MediaKind::Audio
               ? codec.codec_type == AVMEDIA_TYPE_AUDIO && codec.sample_rate > 0
               : codec.codec_type == AVMEDIA_TYPE_VIDEO && (stream.disposition & AV_DISPOSITION_ATTACHED_PIC) == 0;
}

/// libav decodes a frame of each stream for this, a cover picture too, however large that claims to be.
bool findStreams(AVFormatContext& format)
{
    std::vector<AVDictionary*> options(format.nb_streams);
    for (AVDictionary*& option : options) {
        av_dict_set_int(&option, "max_pixels", 2 * mostMoviePixels, 0);
    }
    const int result = avformat_find_stream_info(&format, options.data());
    for (AVDictionary*& option : options) {
        av_dict_free(&option);
    }
    return result >= 0;
}

} // namespace

MediaFile::MediaFile(const QString& path, MediaKind kind) : m_file(path)
{
    static std::once_flag silenced;
    std::call_once(silenced, av_log_set_level, AV_LOG_QUIET);

    // Opening a pipe or a device could wait for ever.
    if (const QFileInfo file(path); !file.isFile()) {
        throw unreadable(file.exists() ? Text::tr("It is not an ordinary file.") : Text::tr("There is no such file."));
    }
    if (!m_file.open(QIODevice::ReadOnly)) {
        throw unreadable(m_file.errorString());
    }
    constexpr int bufferSize = 1 << 16;
    m_io = owned(avio_alloc_context(static_cast<unsigned char*>(av_malloc(bufferSize)), bufferSize, 0, &m_file,
                                    readBytes, nullptr, seekTo));

    AVFormatContext* format = owned(avformat_alloc_context()).release(); // A failed open frees it.
    format->pb = m_io.get();
    // None of these formats refers to other files, as playlists do.
    format->format_whitelist = av_strdup(
        kind == MediaKind::Audio ? "ogg,mp3,wav,flac" : "avi,mov,matroska,flv,mpeg,mpegts,mpegvideo,m4v,ogg,asf");
    format->protocol_whitelist = av_strdup("none");
    // The suffix only helps to recognize an MP3 that is very short or starts with junk.
    const QByteArray hint = "audio." + QFileInfo(path).suffix().toUtf8();
    if (avformat_open_input(&format, hint.constData(), nullptr, nullptr) < 0) {
        throw notOfKind(kind);
    }
    m_format.reset(format);
    if (!findStreams(*format)) {
        throw notOfKind(kind);
    }
    for (AVStream* stream : std::span(format->streams, format->nb_streams)) {
        if (!m_stream && isOfKind(*stream, kind)) {
            m_stream = stream;
        } else {
            stream->discard = AVDISCARD_ALL;
        }
    }
    if (!m_stream) {
        throw notOfKind(kind);
    }
}

std::optional<Seconds> MediaFile::statedLength() const
{
    if (m_format->duration == AV_NOPTS_VALUE || m_format->duration_estimation_method == AVFMT_DURATION_FROM_BITRATE) {
        return std::nullopt;
    }
    return Seconds(static_cast<double>(m_format->duration) / AV_TIME_BASE);
}

QString MediaFile::tag(const char* name) const
{
    // Ogg keeps its tags with the stream.
    for (const AVDictionary* tags : {m_format->metadata, m_stream->metadata}) {
        if (const AVDictionaryEntry* entry = av_dict_get(tags, name, nullptr, 0)) {
            return QString::fromUtf8(entry->value).trimmed();
        }
    }
    return {};
}

bool MediaFile::seek(std::int64_t ticks)
{
    return av_seek_frame(m_format.get(), m_stream->index, ticks, AVSEEK_FLAG_BACKWARD) >= 0;
}

std::optional<std::int64_t> MediaFile::keyFrameBefore(std::int64_t ticks) const
{
    const AVIndexEntry* entry = avformat_index_get_entry_from_timestamp(m_stream, ticks, AVSEEK_FLAG_BACKWARD);
    return entry ? std::optional(entry->timestamp) : std::nullopt;
}

bool MediaFile::read(AVPacket& packet)
{
    for (std::int64_t failedAt = -1;;) {
        av_packet_unref(&packet);
        const int result = av_read_frame(m_format.get(), &packet);
        if (result >= 0) {
            if (packet.stream_index == m_stream->index) {
                return true;
            }
            continue;
        }
        if (m_file.error() == QFile::ReadError) {
            throw unreadable(m_file.errorString());
        }
        const std::int64_t offset = avio_tell(m_io.get());
        if (result == AVERROR_EOF || offset <= failedAt) {
            return false;
        }
        failedAt = offset;
    }
}

Seconds lengthOfSound(const QString& path)
{
    MediaFile file(path);
    if (const std::optional<Seconds> length = file.statedLength()) {
        return *length;
    }
    std::int64_t ticks = 0;
    for (const auto packet = owned(av_packet_alloc()); file.read(*packet);) {
        ticks += packet->duration;
    }
    return Seconds(static_cast<double>(ticks) * av_q2d(file.stream().time_base));
}

} // namespace footwork
