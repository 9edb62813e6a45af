#pragma once

#include "core/chart/song.h"

namespace footwork {

struct Conversion {
    Song song;
    /// What the new file lacks, a sentence for each. Empty when nothing is lost.
    QStringList losses;
};

/// An .sm, or an .ssc of an old version, as a current .ssc. Comments and unknown tags carry over.
Conversion convertToSsc(const Song& song);

/// An .ssc as an .sm, with negative stops for its warps. Throws a Failure if a note would move in time.
Conversion convertToSm(const Song& song);

/// Leaves a song that is in the format as it is.
inline Conversion convertSong(const Song& song, Format format)
{
    if (format == song.format()) {
        return {song};
    }
    return format == Format::Ssc ? convertToSsc(song) : convertToSm(song);
}

} // namespace footwork
