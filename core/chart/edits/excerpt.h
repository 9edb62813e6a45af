#pragma once

#include "core/chart/note.h"
#include "core/chart/segment.h"

namespace footwork {

/// Some of a chart's notes and segments, by value: a selection, or what the clipboard holds.
struct Excerpt {
    NoteGrid notes;
    SegmentLists segments;

    static Excerpt of(const Note& note, std::size_t column);
    static Excerpt of(const Segment& segment, SegmentKind kind);

    std::size_t size() const { return noteCount(notes) + segmentCount(segments); }
    bool isEmpty() const { return size() == 0; }
    bool contains(const Note& note, std::size_t column) const
    {
        return column < notes.size() && includes(notes[column], note);
    }
    /// Empty for an empty excerpt.
    Range<Row> extent() const;
    /// The columns from the first that has a note through the last.
    Range<int> columns() const;

    /// Notes that would leave the grid on the left are dropped.
    Excerpt shifted(Row rows, int columns = 0) const;
    Excerpt plus(const Excerpt& other) const;
    Excerpt minus(const Excerpt& other) const;

    friend bool operator==(const Excerpt&, const Excerpt&) = default;
};

/// The notes that start in the rows.
Excerpt notesIn(const NoteGrid& grid, Range<Row> rows);

/// For the clipboard.
QByteArray serialise(const Excerpt& excerpt);
/// Empty for bytes that are not what serialise() makes.
Excerpt deserialise(const QByteArray& bytes);

} // namespace footwork
