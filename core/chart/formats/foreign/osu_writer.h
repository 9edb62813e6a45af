#pragma once

#include "core/chart/song.h"

namespace footwork {

struct OsuExport {
    /// As osu! names a difficulty's file.
    QString fileName;
    std::string text;
    /// What the file lacks, a sentence for each.
    QStringList losses;
    /// By rounding to whole milliseconds.
    Seconds largestMove;
};

/// One playable chart as an osu!mania difficulty. No two charts of a song get the same name.
OsuExport exportOsu(const Song& song, std::size_t chart);

/// Says how far the notes moved.
QString describeMove(Seconds largest);

} // namespace footwork
