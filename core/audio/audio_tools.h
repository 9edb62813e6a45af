#pragma once

#include "core/progress.h"
#include "core/units.h"

#include <QString>

#include <functional>
#include <string>

namespace footwork {

/// What checks and releases need of libav, which `core` does not link. Each takes a file's path, may be called from
/// any thread, and throws a Failure when the file is not audio.
struct AudioTools {
    std::function<Seconds(const QString&)> lengthOf;
    /// The bytes of an Ogg Vorbis file in which everything sounds at the time that the game plays it in this one.
    std::function<std::string(const QString&, const Progress&)> asOgg;
};

} // namespace footwork
