#pragma once

#include "core/chart/song.h"

namespace footwork {

/// The song's source with whatever was edited spliced in, and every other byte as it was.
/// The result is read back: a Failure is thrown sooner than return text that the game would read differently.
std::string writeSong(const Song& song);

/// A tag's value as it goes into a file of this encoding.
std::string escapedValue(const Tag& tag, const Encoding& encoding);

} // namespace footwork
