#pragma once

#include "editor/chart/timeline/scene.h"

class QPainter;

namespace footwork {

/// The stripes behind the grid.
void paintLaneGrounds(QPainter& painter, const Scene& scene, std::optional<SegmentKind> hovered);

/// The segments, and the lanes' names over them.
void paintLanes(QPainter& painter, const Scene& scene);

/// Shows all of a value that is cut short in its lane.
void paintUnfoldedChip(QPainter& painter, const Scene& scene, const PlacedSegment& placed);

/// Shows what a click on the row would place.
void paintChipGhost(QPainter& painter, const Scene& scene, SegmentKind kind, Row row);

/// Where the names are: at the edge that the past scrolls out of.
QRect laneHeaderIn(const Scene& scene);

/// Whether the game drops the segment, because it repeats the state before it.
bool isRedundant(const Segment& segment, const SegmentList& list, SegmentKind kind);

} // namespace footwork
