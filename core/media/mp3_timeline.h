#pragma once

#include "core/audio/sound.h"

#include <QByteArrayView>
#include <QString>

#include <optional>

namespace footwork {

/// An MP3's first frame, when it holds a mark (`Xing`, `Info` or `VBRI`) instead of sound.
struct Mp3MarkFrame {
    qint64 offset = 0; ///< In the file.
    /// The silence that the game plays for it. The game drops only a `Xing` frame, and looks for that mark after the
    /// CRC, where LAME does not put it.
    AudioFrame silence;
};

std::optional<Mp3MarkFrame> findMp3MarkFrame(const QString& path);

/// The game drops such a frame, so everything after it comes one frame sooner.
bool failsMp3Crc(QByteArrayView frame);

} // namespace footwork
