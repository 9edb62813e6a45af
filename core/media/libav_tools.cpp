#include "core/media/libav_tools.h"

#include "core/media/decoder.h"
#include "core/media/media_file.h"
#include "core/media/ogg_encoder.h"

namespace footwork {
namespace {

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
    return {lengthOfSound, asOgg};
}

} // namespace footwork
