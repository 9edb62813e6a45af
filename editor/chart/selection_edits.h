#pragma once

#include "editor/chart/chart_state.h"

// Edits that start from the selection or the cursor, and leave their result selected.
namespace footwork {

struct Collisions;

/// Selects those of the items that the chart has.
void selectWhatIsThere(ChartState& state, const Excerpt& items);

/// Replaces some items with others.
bool exchangeItems(ChartState& state, const EditLabel& label, const Excerpt& removed, const Excerpt& added,
                   Gesture* gesture = nullptr);

/// Replaces some items with others, whose notes are what `move` makes of theirs. Feet that were set go along.
bool moveItems(ChartState& state, const EditLabel& label, const Excerpt& removed, const Excerpt& added,
               const std::function<NoteGrid(NoteGrid)>& move, bool mirrors = false, Gesture* gesture = nullptr);

/// Makes the strokes in the current chart, in place of the gesture's earlier ones.
bool makeStrokes(ChartDocument& document, const std::vector<NoteStroke>& strokes, Gesture& gesture);

/// Adds a segment at a beat of the timeline, or selects the one that is there. False when there is none afterwards.
bool placeSegment(ChartState& state, SegmentKind kind, Row row, Gesture* gesture = nullptr);

/// Replaces a segment with what `change` makes of it. `change` may throw a refusal.
/// With `placing`, the gesture that added the segment, the two make one step.
bool alterSegment(ChartState& state, const PlacedSegment& old, const std::function<Segment(Segment)>& change,
                  Gesture* placing = nullptr);

void deleteSelection(ChartState& state);

/// In the selection, or else at the cursor.
void swapHoldsAndRolls(ChartState& state);

/// The end of a sentence about notes.
QString describeCollisions(const Collisions& collisions);

/// Such as "3 notes" or "BPM".
QString describeItems(const Excerpt& items);

} // namespace footwork
