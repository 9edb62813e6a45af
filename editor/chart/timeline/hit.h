#pragma once

#include "editor/chart/timeline/scene.h"

namespace footwork {

/// What is under the pointer.
struct Hit {
    enum class Part { Nothing, Column, Note, Tail, Lane, LaneName, Segment, Grip };

    Part part = Part::Nothing;
    /// The line of the snap that is nearest, or the row of a note that is nearer still.
    Row row;
    std::size_t column = 0;
    Note note;
    PlacedSegment segment{};

    bool isOnSegment() const { return part == Part::Segment || part == Part::Grip; }
    bool isInLanes() const { return part >= Part::Lane; }
    Excerpt item() const
    {
        return isOnSegment() ? Excerpt::of(segment.segment, segment.kind) : Excerpt::of(note, column);
    }
};

Hit hitAt(const Scene& scene, QPointF point);

/// What the hit is, and what a click on it does; empty when there is nothing to say.
QString explain(const Scene& scene, const Hit& hit);

} // namespace footwork
