#include "core/media/libav_tools.h"

#include "core/media/decoder.h"
#include "core/media/media_file.h"
#include "core/media/ogg_encoder.h"

namespace footwork {
namespace {

Seconds lengthOf(const QString& path)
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

/// The decoder puts an MP3 on the game's timeline, and Ogg has no delay of its own.
std::string asOgg(const QString& path, const Progress& progress)
{
    Sound sound;
    decodeAudio(path, sound, {});
    return encodeOgg(sound, progress);
}

} // namespace

AudioTools libavTools()
{
    return {lengthOf, asOgg};
}

} // namespace footwork
