#pragma once

#include "core/audio/audio_tools.h"
#include "core/text/diagnostic.h"

#include <QStringList>

namespace footwork {

struct ReleaseOptions {
    bool addsSmCopies = false;
    bool convertsToOgg = false;
    /// Leaves out only backups, and not the files that no song uses.
    bool keepsUnused = false;
};

/// Names are from the pack's folder.
struct ReleaseReport {
    int songs = 0;
    QStringList included;
    QStringList leftOut;
    /// The songs, copies and sounds that could not be made, and what an .sm copy lacks.
    std::vector<Diagnostic> problems;
};

/// Writes the pack as a zip, and changes nothing in its folder. When it throws, any older zip is as it was.
ReleaseReport exportRelease(const QString& folder, const QString& zipPath, const ReleaseOptions& options,
                            const AudioTools& audio, Progress& progress);

} // namespace footwork
