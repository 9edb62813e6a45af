#pragma once

#include "core/audio/sound.h"

#include <QString>

#include <stop_token>

namespace footwork {

/// Decodes a local Ogg Vorbis, MP3, WAV, FLAC or Opus file into an empty `sound`, which other threads may read
/// meanwhile. An MP3 is put on the game's timeline. Rates over 48 kHz are reduced.
/// Damaged parts become silence. Returns early when asked to stop.
/// Throws `Failure`; what was decoded until then stays.
void decodeAudio(const QString& path, Sound& sound, const std::stop_token& stop);

struct AudioTags {
    QString title, artist;
};

/// Missing tags are empty. Throws `Failure` when the file is not audio.
AudioTags readAudioTags(const QString& path);

} // namespace footwork
