#pragma once

#include "core/chart/formats/segment_reader.h"

namespace footwork {

/// How a file spells its lists.
struct ListStyle {
    int beatDecimals = 3;
    int valueDecimals = 3;
    std::string separator = ",";
    std::string lineEnding = "\n";
    /// Set where beats are not rounded to rows before use, so that three decimals could move a warp's end.
    bool needsExactBeats = false;

    /// Whether the lists would be written alike.
    bool spellsAlike(const SegmentList& a, const SegmentList& b, SegmentKind kind) const;

    /// This style, with whatever the field's own entries show of theirs.
    ListStyle following(std::string_view field, const ListEntries& entries, SegmentKind kind) const;
};

/// Turns the fields of a kind's tags, which read as `written`, into ones that read as `wanted`.
/// Entries that stay keep their bytes, as do comments and the entries that the game skips.
std::vector<std::string> writeList(const std::vector<std::string_view>& fields, SegmentKind kind,
                                   const SegmentList& written, const SegmentList& wanted, const Source& source,
                                   const ListStyle& style);

/// The field without the entries that the game skips in the source's format.
std::string withoutSkippedEntries(std::string_view field, SegmentKind kind, const Source& source);

} // namespace footwork
