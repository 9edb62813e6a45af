#pragma once

#include "core/chart/song.h"

namespace footwork {

/// An .ssc with nothing in it.
Song emptySong(const QString& folder);

Chart emptyChart(const StepsType& type, const QString& difficulty = "Medium");

/// A song for an audio file, at 120 BPM, with one empty dance-single chart. Without a title it takes the file's name.
Song newSongFor(const QString& audioPath, const QString& title, const QString& artist);

} // namespace footwork
