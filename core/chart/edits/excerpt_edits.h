#pragma once

#include "core/chart/edits/excerpt.h"
#include "core/chart/edits/segment_edits.h"

namespace footwork {

/// Removes one excerpt and adds another, either of which may be empty. Moving is both at once.
void exchange(Transaction& edit, Target target, const Excerpt& removed, const Excerpt& added);

/// Adds an excerpt from any chart or song. With `cleared`, what is in those rows goes first: the notes if the excerpt
/// has notes, and the segments of the kinds that it has.
void paste(Transaction& edit, Target target, const Excerpt& excerpt, std::optional<Range<Row>> cleared);

/// The segments that start in the rows, of the lists that apply to the chart.
Excerpt segmentsIn(const Song& song, ChartIndex chart, Range<Row> rows);

/// What the chart still has of the excerpt.
Excerpt stillPresent(const Song& song, ChartIndex chart, Excerpt excerpt);

} // namespace footwork
