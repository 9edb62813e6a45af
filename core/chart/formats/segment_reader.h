#pragma once

#include "core/chart/formats/layout.h"

namespace footwork {

struct ListEntry {
    /// In the file, without the white space and comments around it.
    std::string_view text;
    /// Empty when the game skips the entry.
    std::optional<Segment> segment;
    /// The whole list that it lies in.
    std::string_view field;
};

using ListEntries = std::vector<ListEntry>;

/// Appends the entries of one tag's field, which lies in the log's text.
void readEntries(std::string_view field, SegmentKind kind, double version, const Source& source, ProblemLog& log,
                 ListEntries& entries);

/// The entries of a field whose problems have been reported before.
ListEntries entriesOf(std::string_view field, SegmentKind kind, const Source& source, double version = currentVersion);

/// The list that a kind's entries, in file order, stand for.
SegmentList listOf(const ListEntries& entries, SegmentKind kind, Format format, ProblemLog& log);

/// The lists of a song or of a chart.
SegmentLists readLists(const TagList& tags, const Source& source, ProblemLog& log);

} // namespace footwork
