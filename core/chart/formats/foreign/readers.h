#pragma once

#include "core/chart/formats/song_reader.h"

// Each gives an .ssc that has not been written yet, with problems that name their files, or throws a Failure.
namespace footwork {

/// Each chart gets the timing tags that precede it.
Reading loadSma(const QString& path, const std::optional<Encoding>& encoding);

/// All .ksf files of the folder make one song.
Reading loadKsf(const QString& path, const std::optional<Encoding>& encoding);

/// The osu!mania chart, and then the folder's other difficulties of the same song.
Reading loadOsu(const QString& path, const std::optional<Encoding>& encoding);

} // namespace footwork
