#include "core/media/decoder.h"

#include "core/media/media_file.h"
#include "core/media/mp3_timeline.h"
#include "core/media/sound_writer.h"
#include "core/text/diagnostic.h"
#include "core/text/text.h"

#include <QDir>

#include <utility>

namespace footwork {
namespace {

class Decoder {
public:
    Decoder(const QString& path, Sound& sound);

    void run(const std::stop_token& stop);

private:
    void decode(const AVPacket* packet);
    void decodeMp3(const AVPacket& packet);
    void followTimestamp(std::int64_t timestamp);

    MediaFile m_file;
    SoundWriter m_writer;
    LibavPointer<AVCodecContext> m_codec;
    LibavPointer<AVFrame> m_frame = owned(av_frame_alloc());
    bool m_isMp3;
    std::optional<Mp3MarkFrame> m_markFrame;
    std::optional<AudioFrame> m_origin; ///< What the timestamps call the sound's first frame.
    bool m_lostAudio = false;
    AudioFrame m_lastGap;
    int m_gapRepeats = 0;
};

Decoder::Decoder(const QString& path, Sound& sound)
    : m_file(path), m_writer(sound), m_isMp3(std::string_view(m_file.format().iformat->name) == "mp3")
{
    const std::optional<Seconds> stated = m_file.statedLength();
    Sound::checkDuration(stated ? *stated : lengthOfSound(path));
    const AVStream& stream = m_file.stream();
    const AVCodec* codec = avcodec_find_decoder(stream.codecpar->codec_id);
    m_codec = owned(avcodec_alloc_context3(codec));
    m_codec->pkt_timebase = stream.time_base;
    if (m_isMp3) {
        m_codec->flags2 |= AV_CODEC_FLAG2_SKIP_MANUAL; // The game trims neither delay nor padding.
        m_markFrame = findMp3MarkFrame(path);
        m_writer.shift(m_markFrame.value_or(Mp3MarkFrame()).silence);
    }
    if (avcodec_parameters_to_context(m_codec.get(), stream.codecpar) < 0 ||
        avcodec_open2(m_codec.get(), codec, nullptr) < 0) {
        throw Failure("audio-format",
                      Text::tr("Its encoding (%1) cannot be read.").arg(avcodec_get_name(stream.codecpar->codec_id)));
    }
}

void Decoder::run(const std::stop_token& stop)
{
    const auto packet = owned(av_packet_alloc());
    while (!stop.stop_requested() && m_file.read(*packet)) {
        if (m_isMp3) {
            decodeMp3(*packet);
        } else if (packet->size > 0) { // An empty one would end the decoding.
            decode(packet.get());
        }
    }
    decode(nullptr);
    m_writer.finish();
}

void Decoder::decode(const AVPacket* packet)
{
    // A packet that fails leaves a gap in the timestamps.
    avcodec_send_packet(m_codec.get(), packet);
    while (avcodec_receive_frame(m_codec.get(), m_frame.get()) >= 0) {
        if (!m_isMp3 && m_frame->pts != AV_NOPTS_VALUE) {
            followTimestamp(m_frame->pts);
        }
        m_writer.write(*m_frame);
    }
}

/// An MP3 has no timestamps: as in the game, time is the count of frames.
void Decoder::decodeMp3(const AVPacket& packet)
{
    if (m_markFrame && packet.pos >= 0 && packet.pos <= m_markFrame->offset) {
        return; // libav passes the mark on when it does not see it.
    }
    const AVStream& stream = m_file.stream();
    const AudioFrame length(av_rescale_q(packet.duration, stream.time_base, {1, stream.codecpar->sample_rate}));
    if (failsMp3Crc({packet.data, packet.size})) {
        m_writer.shift(-length); // It is still decoded, because later frames keep some of their bits in it.
    }
    const AudioFrame start = m_writer.position();
    decode(&packet);
    if (m_writer.position() == start) {
        m_writer.shift(length);
    }
}

void Decoder::followTimestamp(std::int64_t timestamp)
{
    const AVStream& stream = m_file.stream();
    const int sampleRate = m_frame->sample_rate;
    const AudioFrame stamped(av_rescale_q(timestamp, stream.time_base, {1, sampleRate}));
    const AudioFrame origin = stamped - m_writer.position();
    // Even in an intact file, a Vorbis timestamp can be off by part of a block where the block size changes.
    const AudioFrame slack(stream.codecpar->codec_id == AV_CODEC_ID_VORBIS ? 2048 : 0);
    // Anything further off is a new start, as in chained Ogg files.
    const Range<AudioFrame> believable{-slack, nearestFrame(Seconds(60), sampleRate)};
    const AudioFrame gap = origin - m_origin.value_or(origin);
    m_gapRepeats = std::exchange(m_lastGap, gap) == gap ? m_gapRepeats + 1 : 0;
    // So a small gap counts only when it lasts: then it is what the repair of a large one left over.
    constexpr int lasting = 4;
    if (!m_origin || !believable.contains(gap)) {
        m_origin = origin;
    } else if (gap > slack || (m_lostAudio && m_gapRepeats == lasting)) {
        m_lostAudio = true;
        m_writer.shift(gap);
    }
}

/// Runs `job`, and names the file in whatever stops it.
auto withFileNamed(const QString& path, auto job)
{
    const auto named = [&](const QString& code, const QString& reason) {
        return Failure(code, Text::tr("Cannot load \"%1\": %2").arg(QDir::toNativeSeparators(path), reason), path);
    };
    try {
        return job();
    } catch (const Failure& failure) {
        throw named(failure.diagnostic().code, failure.diagnostic().message);
    } catch (const std::bad_alloc&) {
        throw named("audio-memory", Text::tr("There is not enough memory."));
    }
}

} // namespace

void decodeAudio(const QString& path, Sound& sound, const std::stop_token& stop)
{
    withFileNamed(path, [&] {
        Decoder(path, sound).run(stop);
        if (sound.frames() == AudioFrame() && !stop.stop_requested()) {
            throw Failure("audio-empty", Text::tr("It holds no sound."));
        }
    });
}

AudioTags readAudioTags(const QString& path)
{
    return withFileNamed(path, [&] {
        const MediaFile file(path);
        return AudioTags{file.tag("title"), file.tag("artist")};
    });
}

} // namespace footwork
