#pragma once

#include "core/chart/edits/excerpt.h"
#include "core/chart/timing/tempo_map.h"

namespace footwork {

/// A note by its place in the music, so that it can be pasted under another tempo.
struct TimedNote {
    std::size_t column = 0;
    Note note;
    Seconds head;
    Seconds tail;
};

/// What was copied, with rows and times counted from its start.
struct Clip {
    Excerpt items;
    /// With any gap that a region left after the last item.
    Row length;
    /// The same notes by time, in order. A clip from another editor has either these or `items`.
    std::vector<TimedNote> timed;
    Seconds duration;

    bool isEmpty() const { return items.isEmpty() && timed.empty(); }
};

Clip clipOf(const Excerpt& items, Range<Row> rows, const TempoMap& tempo);

enum class PasteUnit { Rows, Time };

struct Placement {
    Excerpt items;
    /// What a paste that replaces clears.
    Range<Row> rows;
};

/// Where the clip's items land when it starts on the row. By time only its notes are placed, each on the nearest row.
/// A clip that has nothing in the unit is placed by the other.
Placement placed(const Clip& clip, Row start, PasteUnit unit, const TempoMap& tempo);

QByteArray serialise(const Clip& clip);
/// Empty for bytes that are not what serialise() makes.
Clip deserialiseClip(const QByteArray& bytes);

} // namespace footwork
