#pragma once

#include "core/chart/beats.h"
#include "core/text/text.h"

#include <optional>
#include <vector>

namespace footwork {

enum class DifferenceKind {
    Tag,
    ChartAdded,
    ChartRemoved,
    Timing,
    Background,
    Sync, ///< How far the timing's changes moved the notes.
    NotesAdded,
    NotesRemoved,
    NotesMoved,
    NotesRetyped,
    NotesMirrored,
    NotesShifted, ///< All from some beat on, as after beats were inserted.
};

struct Difference {
    DifferenceKind kind = DifferenceKind::Tag;
    QString message;
    /// In the later version.
    std::optional<Range<Row>> rows;
    /// Of notes or segments.
    std::size_t count = 1;
    /// The most that a note moved in time; positive is later.
    std::optional<Seconds> shift;
    /// The bars of `rows`, numbered as in the editor.
    Range<int> bars;
};

using Differences = std::vector<Difference>;

} // namespace footwork
