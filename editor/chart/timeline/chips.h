#pragma once

#include "editor/chart/timeline/scene.h"

namespace footwork {

/// A segment as it appears in its lane.
struct Chip {
    SegmentKind kind;
    const Segment* segment;
    /// Empty in a narrow or crowded lane, where the chip is only a mark.
    QString text;
    QRect rect;
    /// The height of its beat. A chip that would cover the one before it is pushed along from there.
    int y = 0;
    /// For a segment with a length: the bar that shows it, and the grip at its end.
    QRect bar;
    QRect grip;
};

/// A lane's chips in view, in the order that they are drawn.
std::vector<Chip> chipsIn(const Scene& scene, SegmentKind kind);

Chip chipOf(const Scene& scene, const Segment& segment, SegmentKind kind);

/// The chip with all of its text, reaching over the next lanes if it must.
Chip unfolded(const Scene& scene, Chip chip);

/// The field that holds a segment's length, if it has one, and whether that is in seconds or in beats.
struct LengthField {
    std::size_t index;
    bool isInSeconds;
};
std::optional<LengthField> lengthFieldOf(const Segment& segment, SegmentKind kind);

/// The rows of a lane's list that are drawn on the given rows of the timeline.
Range<Row> storedRows(const ChartDocument& document, SegmentKind kind, Range<Row> shown);

} // namespace footwork
