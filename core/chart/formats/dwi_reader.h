#pragma once

#include "core/chart/formats/song_reader.h"

namespace footwork {

/// A .dwi as the game reads it, in the form of an .ssc that has not been written yet.
Reading readDwi(std::string_view bytes, const Encoding& encoding, const QString& folder);

} // namespace footwork
