#pragma once

#include "core/chart/song.h"

// Which files of a pack belong in a release. Paths are absolute.
namespace footwork {

/// Whether a path from the pack's folder is that of a backup, or of what an editor or a file manager leaves behind.
bool isLitter(const QString& path);

/// Whether the simfile is a copy, such as `song - Copy.sm`, of another in its folder.
bool isBackupCopy(const QString& simfile);

/// Whether it is a read-me, a licence or a list of credits.
bool isForReaders(const QString& path);

/// The sound that a tag stands for.
struct SoundUse {
    ChartIndex chart;
    QString tag;
    QString path;
};

struct FileUse {
    /// Music and previews, which a release may replace by changing their tags.
    std::vector<SoundUse> sounds;
    /// All else, and those of the sounds that a script names too.
    QStringList files;
    bool hasScripts = false;
};

/// What the song names and what the game finds by itself. A script can load anything, so one brings the whole folder.
FileUse filesUsedBy(const Song& song);

} // namespace footwork
