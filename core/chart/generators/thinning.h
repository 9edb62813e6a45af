#pragma once

#include "core/chart/generators/patterns.h"

namespace footwork::feet {

struct Thinned {
    NoteGrid notes;
    /// Of the original's steps, from 0 to 1.
    double share = 0;
};

/// An easier chart with at most `share` of the steps. Crowded places lose their weakest beats first, and sparse ones
/// keep their rhythm. With rules, for a dance pad, the arrows are changed where the feet would no longer alternate.
/// Throws a Failure for a chart with no steps.
Thinned thinChart(const Groundwork& chart, double share, const std::optional<PatternRules>& rules,
                  const Progress& progress);

/// Adds it after the original, with a lower meter and in the nearest free difficulty below. Returns its index.
std::size_t addThinnedChart(Transaction& edit, std::size_t original, const Thinned& thinned);

} // namespace footwork::feet
