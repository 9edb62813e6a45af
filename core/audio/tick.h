#pragma once

#include "core/units.h"

namespace footwork {

/// A short sound played over the music: the assist tick of a note, or the metronome.
struct Tick {
    enum class Kind { Note, Beat, Bar };

    Seconds time;
    Kind kind = Kind::Note;
};

} // namespace footwork
