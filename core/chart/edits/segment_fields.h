#pragma once

#include "core/chart/segment.h"

// A segment's fields as the text that a user reads and types.
namespace footwork {

/// `field` counts in KindInfo::fields. A choice or a flag is its number.
QString fieldText(const Segment& segment, SegmentKind kind, std::size_t field);

/// Throws a Failure when the text is not a value of the field's type.
Segment withField(Segment segment, SegmentKind kind, std::size_t field, const QString& text);

/// The short form on the timeline, such as `3/4`, `0.5s` or `2x 4b`.
QString summaryOf(const Segment& segment, SegmentKind kind);

/// Reads that form back. Units and trailing values may be left out; a background change takes its file.
Segment withSummary(Segment segment, SegmentKind kind, const QString& text);

/// A number that a user typed, with a point or a comma. Throws a Failure that names `what` when it is none.
double typedNumber(const QString& text, const QString& what);

} // namespace footwork
